# Drives the libretro core as a front end does: through the shared library and libretro.h alone.
if(NOT TARGET softkey_libretro OR WIN32)
    return()
endif()

add_library(small_front_end OBJECT small_front_end.cpp)
target_compile_definitions(small_front_end PRIVATE LIBRETRO_CORE="$<TARGET_FILE:softkey_libretro>")
target_link_libraries(small_front_end PUBLIC softkey_retro ${CMAKE_DL_LIBS})

add_executable(libretro_tests)
softkey_add_sources(libretro_tests ${CMAKE_CURRENT_SOURCE_DIR} benchmark.cpp small_front_end.cpp)
target_compile_definitions(libretro_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                                                  FIXTURE_FOLDER="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(libretro_tests PRIVATE doctest_main small_front_end)
add_dependencies(libretro_tests softkey softkey_libretro sample_contract_probe sample_mascot sample_racer sample_sound
                 sample_storage)

add_executable(libretro_benchmark EXCLUDE_FROM_ALL benchmark.cpp)
target_link_libraries(libretro_benchmark PRIVATE small_front_end)
add_dependencies(libretro_benchmark softkey_libretro)
foreach(target small_front_end libretro_tests)
    target_compile_options(${target} PRIVATE -O0)
endforeach()

add_test(NAME libretro COMMAND libretro_tests)
set_tests_properties(libretro PROPERTIES TIMEOUT 600)
add_test(NAME libretro_files COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/files.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
