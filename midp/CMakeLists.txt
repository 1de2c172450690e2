softkey_module(midp
    USES softkey_vm
    PACKAGES
        opencore-amrnb
        sndfile
        sonivox
        sqlite3
        zlib
)
