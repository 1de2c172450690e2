# giflib ships no pkg-config file on some distributions.
find_package(GIF REQUIRED)
softkey_module(midp
    USES softkey_vm softkey_fonts GIF::GIF
    PACKAGES
        freetype2
        fribidi
        libjpeg
        libpng
        expat
        sqlite3
        zlib
)

softkey_optional(CURL MODULE midp PACKAGES libcurl LOADED_LATE PRESENT io/curl ABSENT absent/curl.cpp)
softkey_optional(AAC MODULE midp PACKAGES faad2 PRESENT media/formats/aac_clip.cpp ABSENT absent/aac.cpp)
softkey_optional(AMR MODULE midp PACKAGES opencore-amrnb opencore-amrwb
                 PRESENT media/formats/amr.cpp ABSENT absent/amr.cpp)
softkey_optional(FLUIDSYNTH MODULE midp PACKAGES fluidsynth LOADED_LATE
                 PRESENT media/formats/fluidsynth.cpp ABSENT absent/fluidsynth.cpp)
softkey_optional(SNDFILE MODULE midp PACKAGES sndfile
                 PRESENT media/formats/sound_file.cpp media/wav_writer.cpp ABSENT absent/sndfile.cpp)
softkey_optional(SONIVOX MODULE midp PACKAGES sonivox
                 PRESENT media/formats/instruments.cpp media/formats/sonivox.cpp ABSENT absent/sonivox.cpp)
