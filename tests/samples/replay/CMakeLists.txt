add_executable(replay replay_test.cpp)
target_compile_options(replay PRIVATE -O0)
target_link_libraries(replay PRIVATE doctest_main softkey_host)
add_test(NAME replay COMMAND replay WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
