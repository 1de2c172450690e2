softkey_module(jsr82 USES softkey_midp)
