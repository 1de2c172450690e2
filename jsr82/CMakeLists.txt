softkey_module(jsr82 USES softkey_midp PACKAGES libmd libsodium)
softkey_optional(BLUEZ MODULE jsr82 PACKAGES bluez libsystemd ABSENT absent/bluez.cpp
                 PRESENT bluez/adapter.cpp bluez/bluetooth_socket.cpp bluez/bluez_radio.cpp bluez/daemon.cpp
                         bluez/pairing_agent.cpp bluez/sdp_query.cpp bluez/visibility.cpp)
