include(${CMAKE_CURRENT_LIST_DIR}/JavaCompilers.cmake)
find_program(ZIP zip REQUIRED)
set(SOFTKEY_CLASSLIB ${PROJECT_BINARY_DIR}/classlib.jar)
set(SOFTKEY_CLASSLIB_TARGET classlib)

# Compiles every .java file below SOURCES into the archive JAR, as the target NAME.
#   TARGET     class file format: cldc1.1 (preverified, the default), 1.1 (with jsr/ret) or 1.8; javac makes 1.8 for 1.1
#   MANIFEST   file to store as META-INF/MANIFEST.MF
#   RESOURCES  folders whose contents go into the archive's root
#   CLASSPATH  further archives to compile against
#   DEPENDS    files or targets that must be made first, such as generated resources
#   FLAGS      further options for ecj, which javac does without
function(softkey_jar name jar)
    cmake_parse_arguments(ARG "" "TARGET;MANIFEST" "SOURCES;RESOURCES;CLASSPATH;DEPENDS;FLAGS" ${ARGN})
    if(CMAKE_CROSSCOMPILING AND NOT jar STREQUAL SOFTKEY_CLASSLIB)
        # SOFTKEY_NATIVE_BUILD has it.
        add_custom_target(${name})
        return()
    endif()
    if(NOT ARG_TARGET)
        set(ARG_TARGET cldc1.1)
    endif()
    set(work ${CMAKE_CURRENT_BINARY_DIR}/${name}.contents)
    set(sources "")
    foreach(folder ${ARG_SOURCES})
        file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*.java)
        list(APPEND sources ${found})
    endforeach()
    set(inputs ${sources} ${ARG_MANIFEST} ${ARG_CLASSPATH} ${ARG_DEPENDS})
    set(copies "")
    foreach(folder ${ARG_RESOURCES})
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${folder} generated)
        if(NOT generated)
            file(GLOB_RECURSE found CONFIGURE_DEPENDS ${folder}/*)
            list(APPEND inputs ${found})
        endif()
        list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy_directory ${folder} ${work})
    endforeach()
    if(ARG_MANIFEST)
        list(APPEND copies COMMAND ${CMAKE_COMMAND} -E copy ${ARG_MANIFEST} ${work}/META-INF/MANIFEST.MF)
    endif()
    set(boot ${work})
    # The class library is compressed as a whole instead.
    set(level 0)
    if(NOT jar STREQUAL SOFTKEY_CLASSLIB)
        set(boot ${SOFTKEY_CLASSLIB})
        set(level 6)
        list(APPEND inputs ${SOFTKEY_CLASSLIB} ${SOFTKEY_CLASSLIB_TARGET})
    endif()
    list(JOIN sources "\"\n\"" quoted)
    file(CONFIGURE OUTPUT ${work}.txt CONTENT "\"@quoted@\"\n" @ONLY)
    cmake_language(CALL compile_with_${SOFTKEY_JAVA_COMPILER}
                   ${work}.txt ${work} ${boot} "${ARG_CLASSPATH}" ${ARG_TARGET} "${ARG_FLAGS}")
    set(packer ${PROJECT_SOURCE_DIR}/cmake/PackJar.cmake)
    add_custom_command(
        OUTPUT ${jar}
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${work}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${work}
        ${commands}
        ${copies}
        COMMAND ${CMAKE_COMMAND} -DZIP=${ZIP} -DLEVEL=${level} -DFOLDER=${work} -DJAR=${jar} -P ${packer}
        DEPENDS ${inputs} ${work}.txt ${packer}
        COMMENT "Compiling Java for ${name}"
        VERBATIM)
    add_custom_target(${name} ALL DEPENDS ${jar})
endfunction()
