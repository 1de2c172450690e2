softkey_module(jsr184 USES softkey_midp)
