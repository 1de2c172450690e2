# A MIDlet that calls every public method of the class library with hostile arguments. The host must survive.
add_executable(call_writer call_writer.cpp)
target_compile_options(call_writer PRIVATE -O0)
target_compile_definitions(call_writer PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(call_writer PRIVATE softkey_vm)

set(calls ${CMAKE_CURRENT_BINARY_DIR}/calls)
add_custom_command(OUTPUT ${calls}/calls.txt COMMAND call_writer ${calls} VERBATIM
                   DEPENDS call_writer ${PROJECT_SOURCE_DIR}/tests/fixtures/library-interface.txt)
add_custom_target(hostile_calls DEPENDS ${calls}/calls.txt)
set(figures ${PROJECT_BINARY_DIR}/samples/mascot/resources)
softkey_sample(hostile DESTINATION ${CMAKE_CURRENT_BINARY_DIR} RESOURCES ${calls} ${figures}
               DEPENDS hostile_calls ${calls}/calls.txt mascot_resources ${figures}/robot.mbac)

set(run $<TARGET_FILE:softkey> run ${CMAKE_CURRENT_BINARY_DIR}/hostile.jar --phones 2 --midlet 1,2 --headless)
add_test(NAME hostile_calls_1 COMMAND ${run} --duration 3600s --property Seed=1)
add_test(NAME hostile_calls_2 COMMAND ${run} --duration 3600s --property Seed=2)
# The peer never ends, and its sockets keep the run to real time, so a script ends this one.
add_test(NAME hostile_calls_network
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/networked.sh ${run} --allow-network --property Network=loopback
                 --property Only=.io. --property Rounds=60 --script ${CMAKE_CURRENT_SOURCE_DIR}/until_done.script)
# Threads that the calls start may die of exceptions, so the exit status says nothing.
set_tests_properties(hostile_calls_1 hostile_calls_2 hostile_calls_network PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77
                     PASS_REGULAR_EXPRESSION "\\] SURVIVED" FAIL_REGULAR_EXPRESSION "HOST FAULT;renew[^\n]*not allowed")

# The same MIDlet as part of the class library, where it calls every native directly.
add_executable(hostile_library library_test.cpp)
target_compile_options(hostile_library PRIVATE -O0)
target_compile_definitions(hostile_library PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(hostile_library PRIVATE doctest_main softkey_core)
add_dependencies(hostile_library sample_hostile)
add_test(NAME hostile_library COMMAND hostile_library)
set_tests_properties(hostile_library PROPERTIES TIMEOUT 300 ENVIRONMENT "no_proxy=*")
