# Whole races of the sample racer, from name entry to results, over a poor radio.
function(racer_test phones protocol mishap)
    set(name racer_${phones}_${protocol}_${mishap})
    add_test(NAME ${name}
             COMMAND ${CMAKE_COMMAND} -DSOFTKEY=$<TARGET_FILE:softkey> -DGAME=${PROJECT_BINARY_DIR}/samples/racer.jad
                     -DPHONES=${phones} -DPROTOCOL=${protocol} -DMISHAP=${mishap} -DSCRIPT=${name}.script
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/Race.cmake)
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

racer_test(2 rfcomm none)
racer_test(2 l2cap none)
racer_test(4 rfcomm slave_quits)
racer_test(4 l2cap slave_out_of_range)
racer_test(8 rfcomm slave_out_of_range)
racer_test(8 l2cap slave_quits)
racer_test(3 rfcomm master_out_of_range)

set(solo softkey run ${PROJECT_BINARY_DIR}/samples/racer.jad --headless --data-dir data --property Racer-Laps=1
         --property Racer-Frame-Millis=5000 --script)
add_test(NAME racer_clear COMMAND ${CMAKE_COMMAND} -E rm -rf data)
add_test(NAME racer_solo COMMAND ${solo} ${CMAKE_CURRENT_SOURCE_DIR}/solo.script)
add_test(NAME racer_remembers COMMAND ${solo} ${CMAKE_CURRENT_SOURCE_DIR}/remembers.script)
set_tests_properties(racer_clear PROPERTIES FIXTURES_SETUP racer_no_saves)
set_tests_properties(racer_solo PROPERTIES FIXTURES_REQUIRED racer_no_saves FIXTURES_SETUP racer_saves)
set_tests_properties(racer_remembers PROPERTIES FIXTURES_REQUIRED racer_saves)
