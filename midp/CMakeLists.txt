# giflib ships no pkg-config file on some distributions.
find_package(GIF REQUIRED)
softkey_module(midp
    USES softkey_vm GIF::GIF
    PACKAGES
        fontconfig
        freetype2
        libjpeg
        libpng
        expat
        libcurl
        opencore-amrnb
        sndfile
        sonivox
        sqlite3
        zlib
)
