softkey_sample(conformance DESTINATION ${CMAKE_CURRENT_BINARY_DIR} FLAGS -warn:-unusedAllocation)

# The same suite between processes. These run in real time, and most of that is waiting.
foreach(radio link lan bluez)
    add_test(NAME bluetooth_${radio}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${radio}.sh $<TARGET_FILE:softkey> ${CMAKE_CURRENT_BINARY_DIR}/conformance.jar)
    set_tests_properties(bluetooth_${radio} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1000)
endforeach()
