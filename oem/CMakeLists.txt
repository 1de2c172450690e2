softkey_module(oem USES softkey_midp)
