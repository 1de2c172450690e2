# Compiles every module's java/ folder into SOFTKEY_CLASSLIB, and embeds that in the library LIBRARY, of kind KIND.
function(softkey_class_library library kind)
    file(GLOB java_folders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*/java ${PROJECT_SOURCE_DIR}/oem/*/java)
    # Natives read and write some private members, which ecj would take for unused.
    softkey_jar(${SOFTKEY_CLASSLIB_TARGET} ${SOFTKEY_CLASSLIB} SOURCES ${java_folders} FLAGS -warn:-unusedPrivate)

    # Every state carries these very bytes, so they are made small here, once.
    find_program(ZSTD zstd REQUIRED)
    set(packed ${SOFTKEY_CLASSLIB}.zst)
    add_custom_command(OUTPUT ${packed} COMMAND ${ZSTD} -19 --quiet --force ${SOFTKEY_CLASSLIB} -o ${packed}
                       DEPENDS ${SOFTKEY_CLASSLIB} VERBATIM)

    set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_classlib.c)
    file(CONFIGURE OUTPUT ${embedded} @ONLY CONTENT [[
__asm__(".section .rodata\n"
        ".global softkey_classlib_begin, softkey_classlib_end\n"
        "softkey_classlib_begin: .incbin \"@packed@\"\n"
        "softkey_classlib_end:\n"
        ".previous\n");
]])
    set_source_files_properties(${embedded} PROPERTIES OBJECT_DEPENDS ${packed})
    add_library(${library} ${kind} ${embedded})
    add_dependencies(${library} ${SOFTKEY_CLASSLIB_TARGET})
endfunction()

softkey_class_library(softkey_classlib STATIC)
