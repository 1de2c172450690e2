# Several PCs in one process, on a clock that the tests move.
add_executable(netplay_tests)
softkey_add_sources(netplay_tests ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(netplay_tests PRIVATE -O0)
target_compile_definitions(netplay_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    PROBE_JAR="${PROJECT_BINARY_DIR}/tests/cli/contract_probe.jar")
target_link_libraries(netplay_tests PRIVATE doctest_main softkey_host)
add_dependencies(netplay_tests sample_contract_probe)
add_test(NAME netplay COMMAND netplay_tests)
set_tests_properties(netplay PROPERTIES TIMEOUT 300)

# The racer between processes, against the same script on one PC.
function(netplay_race name phones)
    add_test(NAME netplay_${name}
             COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/compare_runs.py ${ARGN} --phones ${phones}
                     $<TARGET_FILE:softkey> -- ${PROJECT_BINARY_DIR}/samples/racer.jad
                     --script ${CMAKE_CURRENT_SOURCE_DIR}/racer-${phones}.script --property Racer-Frame-Millis=200
                     --device sony-ericsson --screen 128x160)
    set_tests_properties(netplay_${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endfunction()

netplay_race(racer_2 2)
netplay_race(racer_4 4)
netplay_race(racer_2_lossy 2 --loss 2)
netplay_race(racer_4_lossy 4 --loss 2)
