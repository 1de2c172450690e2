# Each folder here tests the module of the same name, as the program and CTest test unit_MODULE.
add_library(doctest_main OBJECT main.cpp)
target_compile_options(doctest_main PRIVATE -O0)
foreach(module base vm midp jsr184 jsr82 oem host)
    add_executable(unit_${module})
    softkey_add_sources(unit_${module} ${CMAKE_CURRENT_SOURCE_DIR}/${module})
    # Optimising assertions takes far longer than running them.
    target_compile_options(unit_${module} PRIVATE -O0)
    target_compile_definitions(unit_${module} PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
    target_link_libraries(unit_${module} PRIVATE doctest_main softkey_${module})
    add_test(NAME unit_${module} COMMAND unit_${module} WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

if(SOFTKEY_HAS_OPENGL)
    foreach(module jsr184 oem)
        add_test(NAME unit_${module}_opengl COMMAND unit_${module} WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
        set_tests_properties(unit_${module}_opengl PROPERTIES ENVIRONMENT SOFTKEY_TEST_OPENGL=1)
    endforeach()
endif()
