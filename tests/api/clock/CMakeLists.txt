# What each kind of work costs in virtual time, against the golden readings of the timing's version.
softkey_sample(clock DESTINATION ${CMAKE_CURRENT_BINARY_DIR})
add_executable(clock_readings readings_test.cpp)
target_compile_options(clock_readings PRIVATE -O0)
target_compile_definitions(clock_readings PRIVATE GOLDEN_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(clock_readings PRIVATE doctest_main softkey_core)
add_dependencies(clock_readings sample_clock)
add_test(NAME clock_readings COMMAND clock_readings)
