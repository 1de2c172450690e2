# Java programs that run on the bare VM, each as it is, with the collector under stress, with every slice rewound,
# moved from VM to VM by states, and moved between VMs that are and are not debugged.
#   compared/   must print what OpenJDK prints
#   checked/    check themselves, where phones differ from OpenJDK
#   support/    what those share
#   assembler/  writes a class of the instructions that no compiler emits
add_subdirectory(runner)

set(here ${CMAKE_CURRENT_BINARY_DIR})
softkey_jar(guest_assembler ${here}/assembler.jar SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/assembler)
add_custom_command(
    OUTPUT ${here}/assembled/RareOpcodes.class
    COMMAND ${CMAKE_COMMAND} -E make_directory assembled
    COMMAND ${JAVA} -cp assembler.jar RareOpcodesWriter > assembled/RareOpcodes.class
    DEPENDS guest_assembler ${here}/assembler.jar
    VERBATIM)
add_custom_target(guest_assembled DEPENDS ${here}/assembled/RareOpcodes.class)

# Class files of version 45 have jsr and ret; those of version 52 have stack maps and class constants.
set(on_purpose -warn:-pkgDefaultMethod)
set(sources compared checked support)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
softkey_jar(guest_programs ${here}/programs.jar TARGET 1.1 SOURCES ${sources} FLAGS ${on_purpose}
            RESOURCES ${here}/assembled ${CMAKE_CURRENT_SOURCE_DIR}/resources
            DEPENDS guest_assembled ${here}/assembled/RareOpcodes.class)
softkey_jar(guest_programs_52 ${here}/programs_52.jar TARGET 1.8 SOURCES ${sources} FLAGS -1.8 ${on_purpose})

function(add_compared_test name jar main)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DJAVA=${JAVA} -DRUNNER=$<TARGET_FILE:guest_runner>
             -DOPTIONS=${ARGN} -DJAR=${here}/${jar} -DMAIN=${main} -DOUTPUT=${here}/${name}
             -P ${CMAKE_CURRENT_SOURCE_DIR}/CompareWithOpenJdk.cmake)
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

function(add_checked_test name jar main)
    add_test(NAME ${name} COMMAND guest_runner ${ARGN} ${here}/${jar} ${main})
    set_tests_properties(${name} PROPERTIES
                         TIMEOUT 300 PASS_REGULAR_EXPRESSION "[1-9][0-9]* checks passed" FAIL_REGULAR_EXPRESSION "FAILED")
endfunction()

foreach(kind compared checked)
    file(GLOB programs CONFIGURE_DEPENDS ${kind}/*.java)
    foreach(program ${programs})
        get_filename_component(main ${program} NAME_WE)
        cmake_language(CALL add_${kind}_test guest_${main} programs.jar ${main})
        foreach(mode stress rewind states watched)
            cmake_language(CALL add_${kind}_test guest_${main}_${mode} programs.jar ${main} --${mode})
        endforeach()
    endforeach()
endforeach()
foreach(main Exceptions Objects ClassInitialisation)
    add_compared_test(guest_${main}_52 programs_52.jar ${main})
endforeach()
