# Tests the program from outside, as a user's scripts see it.
set(absent_api ${CMAKE_CURRENT_BINARY_DIR}/absent_api.jar)
softkey_jar(absent_api ${absent_api} SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/absent)
softkey_sample(contract_probe DESTINATION ${CMAKE_CURRENT_BINARY_DIR} CLASSPATH ${absent_api} DEPENDS absent_api)

add_executable(contract)
softkey_add_sources(contract ${CMAKE_CURRENT_SOURCE_DIR} sandbox/intruder.cpp)
target_compile_options(contract PRIVATE -O0)
target_compile_definitions(contract PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    SOFTKEY_PROGRAM="$<TARGET_FILE:softkey>" PROBE_FOLDER="${CMAKE_CURRENT_BINARY_DIR}"
    CMAKE_PROGRAM="${CMAKE_COMMAND}" FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(contract PRIVATE doctest_main softkey_host)
add_dependencies(contract softkey sample_contract_probe sample_gallery)

add_test(NAME contract COMMAND contract --test-suite-exclude=window,limits,desktop,opengl)
if(SOFTKEY_HAS_OPENGL)
    add_test(NAME contract_opengl COMMAND contract --test-suite=opengl)
endif()
add_test(NAME contract_desktop COMMAND contract --test-suite=desktop)
# A sanitizer reserves more address space than any useful cap allows.
if(NOT SOFTKEY_SANITIZE)
    add_test(NAME contract_limits COMMAND contract --test-suite=limits)
endif()
# An X server that resets as its last client leaves drops a client that is just connecting.
add_test(NAME contract_window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset"
                                      $<TARGET_FILE:contract> --test-suite=window)
set_tests_properties(contract contract_desktop contract_window PROPERTIES TIMEOUT 600)

add_subdirectory(covers)
add_subdirectory(fitting)
add_subdirectory(optional)
add_subdirectory(sandbox)
add_subdirectory(verdicts)
