find_program(ECJ ecj REQUIRED)
set(SOFTKEY_CLASSLIB ${PROJECT_BINARY_DIR}/classlib.jar)

# Compiles every .java file below SOURCES into the archive JAR, as the target NAME.
#   TARGET     class file format: cldc1.1 (preverified, the default), 1.1 (with jsr/ret) or up to 1.8
#   MANIFEST   file to store as META-INF/MANIFEST.MF
#   RESOURCES  folders whose contents go into the archive's root
#   CLASSPATH  further archives to compile against
#   DEPENDS    files or targets that must be made first, such as generated resources
#   FLAGS      further ecj options
function(softkey_jar name jar)
    cmake_parse_arguments(ARG "" "TARGET;MANIFEST" "SOURCES;RESOURCES;CLASSPATH;DEPENDS;FLAGS" ${ARGN})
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
    if(NOT jar STREQUAL SOFTKEY_CLASSLIB)
        set(boot ${SOFTKEY_CLASSLIB})
        list(APPEND inputs ${SOFTKEY_CLASSLIB} classlib)
    endif()
    set(flags -source 1.3 -target ${ARG_TARGET} -encoding UTF-8 -g:lines,source -proc:none -warn:-serial ${ARG_FLAGS})
    if(SOFTKEY_WERROR)
        list(APPEND flags -failOnWarning)
    endif()
    string(JOIN ":" classpath ${work} ${ARG_CLASSPATH})
    add_custom_command(
        OUTPUT ${jar}
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${work}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${work}
        # A short-lived compiler spends more on optimising itself than it gains.
        COMMAND ${CMAKE_COMMAND} -E env "JAVA_ARGS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
                ${ECJ} ${flags} -bootclasspath ${boot} -classpath ${classpath} -d ${work} ${ARG_SOURCES}
        ${copies}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${work} -DJAR=${jar} -P ${PROJECT_SOURCE_DIR}/cmake/PackJar.cmake
        DEPENDS ${inputs}
        COMMENT "Compiling Java for ${name}"
        VERBATIM)
    add_custom_target(${name} ALL DEPENDS ${jar})
endfunction()
