softkey_sample(counting DESTINATION ${CMAKE_CURRENT_BINARY_DIR})

add_executable(cheat_tests cheats_test.cpp)
target_compile_options(cheat_tests PRIVATE -O0)
target_compile_definitions(cheat_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    COUNTING_JAR="${CMAKE_CURRENT_BINARY_DIR}/counting.jar" FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(cheat_tests PRIVATE doctest_main softkey_core)
add_dependencies(cheat_tests sample_counting)
add_test(NAME cheats COMMAND cheat_tests)

# These follow docs/contributing/writing-midlets.md, with the JDK's own javac and jdb.
find_program(JDB jdb REQUIRED)
set(drive python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/drive_jdb.py $<TARGET_FILE:softkey> ${SOFTKEY_CLASSLIB} ${JAVAC} ${JDB})
add_test(NAME debugger COMMAND ${drive} Headless)
add_test(NAME inspector COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" ${drive} InWindow)
set_tests_properties(debugger inspector PROPERTIES TIMEOUT 300)
