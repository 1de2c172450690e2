# The Java programs in programs/ use the connections and the XML parser, against servers on loopback.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_program(OPENSSL openssl REQUIRED)

set(here ${CMAKE_CURRENT_BINARY_DIR})
softkey_jar(connection_programs ${here}/programs.jar
            SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/programs ${PROJECT_SOURCE_DIR}/tests/vm/support)
add_custom_command(
    OUTPUT ${here}/certificate.pem ${here}/key.pem
    COMMAND ${OPENSSL} req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 3650 -set_serial 0x1a2b
            -subj /O=Softkey/CN=Test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem
    VERBATIM)

add_executable(connection_tests ${here}/certificate.pem)
softkey_add_sources(connection_tests ${CMAKE_CURRENT_SOURCE_DIR})
add_dependencies(connection_tests connection_programs)
target_compile_options(connection_tests PRIVATE -O0)
target_link_libraries(connection_tests PRIVATE doctest_main softkey_midp PkgConfig::httplib)
add_test(NAME connections COMMAND connection_tests WORKING_DIRECTORY ${here})
set_tests_properties(connections PROPERTIES TIMEOUT 300 ENVIRONMENT "no_proxy=*")
