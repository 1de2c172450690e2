add_executable(state_tests)
softkey_add_sources(state_tests ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(state_tests PRIVATE -O0)
target_compile_definitions(state_tests PRIVATE SOFTKEY_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(state_tests PRIVATE doctest_main softkey_core)
add_dependencies(state_tests sample_gems)
add_test(NAME states COMMAND state_tests WORKING_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(changed_library)
