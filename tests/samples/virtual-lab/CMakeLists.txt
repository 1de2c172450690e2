# The virtual laboratory against its real server, on loopback.
foreach(case tiles visitors faults)
    add_test(NAME virtual_lab_server_${case}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with_server.sh ${PROJECT_BINARY_DIR} ${case})
    set_tests_properties(virtual_lab_server_${case} PROPERTIES TIMEOUT 180 ENVIRONMENT "no_proxy=*")
endforeach()
