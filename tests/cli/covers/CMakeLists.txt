# A game that opens as sold ones do. tests/cli/library_covers_test.cpp takes its cover.
softkey_sample(opening DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(contract sample_opening)
target_compile_definitions(contract PRIVATE OPENING_JAR="${CMAKE_CURRENT_BINARY_DIR}/opening.jar")
