softkey_sample(conformance DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java
               FLAGS -warn:-unusedAllocation)
# An exception that escapes in an OBEX server's own thread shows only in the log.
set_tests_properties(sample_conformance.damaged PROPERTIES FAIL_REGULAR_EXPRESSION "uncaught in thread")

# Tests between processes. They run in real time, and most of that is waiting.
foreach(name link link_racer lan bluez)
    add_test(NAME bluetooth_${name}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:softkey>
                     ${CMAKE_CURRENT_BINARY_DIR}/conformance.jar ${PROJECT_BINARY_DIR}/samples/racer.jar)
    set_tests_properties(bluetooth_${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1000)
endforeach()
# The longest test starts first, so that the others run beside it.
set_tests_properties(bluetooth_bluez PROPERTIES COST 1000)
