set(SOFTKEY_SAMPLES ${PROJECT_BINARY_DIR}/samples)

# Rewrites, in the source tree, every golden picture that its script no longer matches.
add_custom_target(update_screens)

# Builds the MIDlet suite in the current folder as NAME.jar and NAME.jad, and makes a test of each of its scripts.
#   MANIFEST.MF      its attributes
#   src/, res/       Java sources, and resources if it has any
#   scripts/         NAME.script, NAME.OTHER.script and the golden pictures that they name; copied beside the JAR
# A script's line "# options: --phones 2" gives further options for `softkey run`.
#   DESTINATION      where the suite goes, if it is only a test and not a sample
#   SOURCES          further folders of Java
#   RESOURCES, DEPENDS, CLASSPATH, FLAGS   as for softkey_jar
function(softkey_sample name)
    cmake_parse_arguments(ARG "" "DESTINATION" "SOURCES;RESOURCES;DEPENDS;CLASSPATH;FLAGS" ${ARGN})
    if(CMAKE_CROSSCOMPILING)
        add_custom_target(sample_${name})
        return()
    endif()
    if(NOT ARG_DESTINATION)
        set(ARG_DESTINATION ${PROJECT_BINARY_DIR}/samples)
    endif()
    set(folder ${CMAKE_CURRENT_SOURCE_DIR})
    set(jar ${ARG_DESTINATION}/${name}.jar)
    set(jad ${ARG_DESTINATION}/${name}.jad)
    if(IS_DIRECTORY ${folder}/res)
        list(APPEND ARG_RESOURCES ${folder}/res)
    endif()
    softkey_jar(${name}_jar ${jar} SOURCES ${folder}/src ${ARG_SOURCES} MANIFEST ${folder}/MANIFEST.MF
                RESOURCES ${ARG_RESOURCES} DEPENDS ${ARG_DEPENDS} CLASSPATH ${ARG_CLASSPATH} FLAGS ${ARG_FLAGS})
    set(writer ${PROJECT_SOURCE_DIR}/samples/WriteJad.cmake)
    add_custom_command(
        OUTPUT ${jad}
        COMMAND ${CMAKE_COMMAND} -DMANIFEST=${folder}/MANIFEST.MF -DJAR=${jar} -DJAD=${jad} -P ${writer}
        DEPENDS ${name}_jar ${jar} ${writer}
        VERBATIM)

    set(copies "")
    file(GLOB_RECURSE companions CONFIGURE_DEPENDS RELATIVE ${folder}/scripts ${folder}/scripts/*)
    foreach(file ${companions})
        add_custom_command(
            OUTPUT ${ARG_DESTINATION}/${file}
            COMMAND ${CMAKE_COMMAND} -E copy ${folder}/scripts/${file} ${ARG_DESTINATION}/${file}
            DEPENDS ${folder}/scripts/${file}
            VERBATIM)
        list(APPEND copies ${ARG_DESTINATION}/${file})
        if(BUILD_TESTING AND file MATCHES "^(.*)\\.script$")
            set(test sample_${CMAKE_MATCH_1})
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/scripts/${file})
            file(STRINGS ${folder}/scripts/${file} options REGEX "^# options:" LIMIT_COUNT 1)
            string(REPLACE "# options:" "" options "${options}")
            separate_arguments(options UNIX_COMMAND "${options}")
            add_test(NAME ${test} COMMAND softkey run ${jad} --headless --script ${ARG_DESTINATION}/${file} ${options})
            set_tests_properties(${test} PROPERTIES TIMEOUT 120 ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)
            add_custom_target(update_${test} VERBATIM
                COMMAND softkey run ${jad} --headless --script ${folder}/scripts/${file} --update-screens ${options})
            add_dependencies(update_${test} sample_${name})
            add_dependencies(update_screens update_${test})
        endif()
    endforeach()
    add_custom_target(sample_${name} ALL DEPENDS ${jad} ${copies})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
    softkey_add_subdirectories()
endif()
