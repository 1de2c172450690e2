# scripts/fuzz builds these with libFuzzer. In other builds each is a quick test; see driver.cpp.
add_library(fuzz_driver OBJECT driver.cpp)
target_link_libraries(fuzz_driver PUBLIC softkey_vm)

# Makes fuzz_NAME from NAME_fuzzer.cpp and a module. Further arguments are the targets that make its seeds.
function(softkey_fuzzer name module)
    add_executable(fuzz_${name} ${name}_fuzzer.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_driver softkey_${module})
    target_compile_definitions(fuzz_${name} PRIVATE SOFTKEY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(ARGN)
        add_dependencies(fuzz_${name} ${ARGN})
    endif()
    if(SOFTKEY_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_compile_options(fuzz_${name} PRIVATE -O0)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/findings/${name}
                 WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
        set_tests_properties(fuzz_${name} PROPERTIES TIMEOUT 300)
    endif()
endfunction()

# For a target whose inputs are slow: the quick test tries this many, and not 1,000.
function(softkey_fuzz_inputs name count)
    if(NOT SOFTKEY_FUZZ)
        set_tests_properties(fuzz_${name} PROPERTIES ENVIRONMENT SOFTKEY_FUZZ_INPUTS=${count})
    endif()
endfunction()

softkey_fuzzer(bytecode vm)
softkey_fuzzer(class vm guest_programs benchmark_kernels)
softkey_fuzzer(link jsr82)
softkey_fuzzer(obex jsr82)
softkey_fuzzer(sdp jsr82)
softkey_fuzzer(image midp)
softkey_fuzzer(foreign_saves midp)
softkey_fuzzer(jdwp host sample_counting)
# Each of its inputs starts a game, and calls methods that never return.
softkey_fuzz_inputs(jdwp 24)
if(TARGET softkey_retro)
    softkey_fuzzer(libretro retro absent_api)
endif()
softkey_fuzzer(m3g host sample_gallery sample_racer)
softkey_fuzzer(micro3d host sample_mascot)
softkey_fuzzer(netplay host sample_contract_probe)
softkey_fuzzer(script host sample_counting sample_gems sample_widgets)
softkey_fuzzer(sound midp sample_sound)
softkey_fuzzer(state core)
# Each of its inputs loads a whole session.
softkey_fuzz_inputs(state 100)
softkey_fuzzer(suite host sample_gems)
softkey_fuzzer(user_files host)

add_subdirectory(hostile)
