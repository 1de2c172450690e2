softkey_module(host USES softkey_jsr184 softkey_jsr82)
