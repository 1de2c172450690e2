# Embeds the phone's fonts in the library softkey_fonts, so that Softkey reads none from the system where it runs.
# They come from the packages of the system where it is built, and tests/unit/midp/font_data_test.cpp checks them.
set(SOFTKEY_FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts CACHE STRING "Folders to search for the phone's fonts")

function(softkey_embed_font symbol name package)
    list(TRANSFORM SOFTKEY_FONT_FOLDERS APPEND /${name} OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE found FOLLOW_SYMLINKS ${patterns})
    if(NOT found)
        message(FATAL_ERROR "The font ${name} is not below ${SOFTKEY_FONT_FOLDERS}. Install it (Debian has it in "
                            "${package}), or add its folder to SOFTKEY_FONT_FOLDERS.")
    endif()
    list(GET found 0 font)
    softkey_embed(softkey_fonts ${symbol} ${font})
    # A font's licence asks that its notice go wherever it does.
    set(place ${CMAKE_INSTALL_DATADIR}/doc/softkey RENAME copyright.${package})
    if(WIN32)
        set(place licences RENAME ${package}.txt)
    endif()
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL DESTINATION ${place})
endfunction()

include(GNUInstallDirs)
add_library(softkey_fonts STATIC)
softkey_embed_font(sans DejaVuSans.ttf fonts-dejavu-core)
softkey_embed_font(sans_bold DejaVuSans-Bold.ttf fonts-dejavu-core)
softkey_embed_font(mono DejaVuSansMono.ttf fonts-dejavu-core)
softkey_embed_font(mono_bold DejaVuSansMono-Bold.ttf fonts-dejavu-core)
softkey_embed_font(cjk wqy-microhei.ttc fonts-wqy-microhei)
softkey_embed_font(thai ArundinaSans.ttf fonts-arundina)
