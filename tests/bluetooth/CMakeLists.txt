softkey_sample(conformance DESTINATION ${CMAKE_CURRENT_BINARY_DIR} FLAGS -warn:-unusedAllocation)
