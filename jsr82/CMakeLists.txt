softkey_module(jsr82 USES softkey_midp PACKAGES bluez libmd libsodium libsystemd)
