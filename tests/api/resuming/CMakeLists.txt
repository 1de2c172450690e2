# Two phones that have sounds, a parse, a request and Bluetooth under way at the moment when a state is taken.
set(sounds ${PROJECT_BINARY_DIR}/samples/sound/sounds)
softkey_sample(resuming DESTINATION ${CMAKE_CURRENT_BINARY_DIR} DEPENDS sound_jar ${sounds}/note.mid
               RESOURCES ${sounds} ${PROJECT_SOURCE_DIR}/tests/fixtures/sounds)
add_executable(resuming_test resuming_test.cpp)
target_compile_options(resuming_test PRIVATE -O0)
target_link_libraries(resuming_test PRIVATE doctest_main softkey_core)
add_dependencies(resuming_test sample_resuming)
add_test(NAME resuming COMMAND resuming_test)
set_tests_properties(resuming PROPERTIES TIMEOUT 120 ENVIRONMENT "no_proxy=*")
