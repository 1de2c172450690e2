# A MIDlet for each verdict. The tests beside this file run them, as part of `contract`.
set(absent_api ${PROJECT_BINARY_DIR}/tests/cli/absent_api.jar)
softkey_sample(verdicts DESTINATION ${CMAKE_CURRENT_BINARY_DIR} CLASSPATH ${absent_api} DEPENDS absent_api)
softkey_jar(single_verdict ${CMAKE_CURRENT_BINARY_DIR}/single.jar SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/src
            MANIFEST ${CMAKE_CURRENT_SOURCE_DIR}/SINGLE.MF CLASSPATH ${absent_api} DEPENDS absent_api)
add_dependencies(contract sample_verdicts single_verdict sample_racer)
target_compile_definitions(contract PRIVATE VERDICTS_FOLDER="${CMAKE_CURRENT_BINARY_DIR}"
                           RACER_JAR="${PROJECT_BINARY_DIR}/samples/racer.jar")

# The samples are the project's own regression suite. Each must also give the same frames again after a restore,
# and after a state is loaded in another process.
add_test(NAME workbench_samples
         COMMAND softkey test ${PROJECT_BINARY_DIR}/samples --out samples --duration 5s --jobs 1 --check-restore
                 --check-states)
set_tests_properties(workbench_samples PROPERTIES TIMEOUT 600)
