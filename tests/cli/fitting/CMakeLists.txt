# A game that is built for whichever screen and keys its attributes say. tests/cli/fitting_test.cpp runs it.
softkey_sample(fitting DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(contract sample_fitting)
target_compile_definitions(contract PRIVATE FITTING_JAR="${CMAKE_CURRENT_BINARY_DIR}/fitting.jar")
