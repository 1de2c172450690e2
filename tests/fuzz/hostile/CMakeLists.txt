# A MIDlet that calls every public method of the class library with hostile arguments. The host must survive.
add_executable(call_writer call_writer.cpp)
target_compile_options(call_writer PRIVATE -O0)
target_link_libraries(call_writer PRIVATE softkey_vm)

set(calls ${CMAKE_CURRENT_BINARY_DIR}/calls)
add_custom_command(OUTPUT ${calls}/calls.txt COMMAND call_writer ${calls} DEPENDS call_writer VERBATIM)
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
