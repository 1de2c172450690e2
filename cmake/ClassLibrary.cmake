# Embeds a class library in the library LIBRARY, of kind KIND.
function(softkey_embed_class_library library kind jar)
    # Every state carries these very bytes, so they are made small here, once.
    find_program(ZSTD zstd REQUIRED)
    set(packed ${jar}.zst)
    add_custom_command(OUTPUT ${packed} COMMAND ${ZSTD} -19 --quiet --force ${jar} -o ${packed} DEPENDS ${jar} VERBATIM)

    add_library(${library} ${kind})
    softkey_embed(${library} classlib ${packed})
endfunction()

# Compiles every module's java/ folder into SOFTKEY_CLASSLIB, and embeds that in the library LIBRARY, of kind KIND.
function(softkey_class_library library kind)
    file(GLOB java_folders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*/java ${PROJECT_SOURCE_DIR}/oem/*/java)
    # Natives read and write some private members, which ecj would take for unused.
    softkey_jar(${SOFTKEY_CLASSLIB_TARGET} ${SOFTKEY_CLASSLIB} SOURCES ${java_folders} FLAGS -warn:-unusedPrivate)
    softkey_embed_class_library(${library} ${kind} ${SOFTKEY_CLASSLIB})
    add_dependencies(${library} ${SOFTKEY_CLASSLIB_TARGET})
endfunction()

softkey_class_library(softkey_classlib STATIC)
