find_package(Threads REQUIRED)
softkey_module(jsr184 USES softkey_midp Threads::Threads PACKAGES epoxy glm zlib)
