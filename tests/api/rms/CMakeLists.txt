# The rules of record stores, as a guest sees them.
softkey_sample(rms-api DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java)

# What the program does with saves on disk, seen from outside.
add_executable(saves_tests ${PROJECT_SOURCE_DIR}/tests/cli/program.cpp)
softkey_add_sources(saves_tests ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(saves_tests PRIVATE -O0)
target_compile_definitions(saves_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    SOFTKEY_PROGRAM="$<TARGET_FILE:softkey>" PROBE_FOLDER="${PROJECT_BINARY_DIR}/tests/cli"
    SAVER_JAR="${CMAKE_CURRENT_BINARY_DIR}/rms-api.jar" FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
pkg_check_modules(zip_writer REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(saves_tests PRIVATE doctest_main softkey_host PkgConfig::zip_writer)
add_dependencies(saves_tests softkey sample_contract_probe sample_rms-api)
add_test(NAME saves COMMAND saves_tests)
set_tests_properties(saves PROPERTIES TIMEOUT 600)
