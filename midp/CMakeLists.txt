softkey_module(midp
    USES softkey_vm
    PACKAGES
        zlib
)
