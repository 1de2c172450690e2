if(NOT (SOFTKEY_HAS_SNDFILE AND SOFTKEY_HAS_AMR))
    message(STATUS "The sound sample is left out: its sounds are made with libsndfile and opencore-amrnb")
    return()
endif()

add_executable(make_sounds tools/make_sounds.cpp)
target_link_libraries(make_sounds PRIVATE softkey_base PkgConfig::SNDFILE PkgConfig::AMR)
target_compile_options(make_sounds PRIVATE -O0)
set_target_properties(make_sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(sounds ${CMAKE_CURRENT_BINARY_DIR}/sounds)
add_custom_command(OUTPUT ${sounds}/note.mid COMMAND make_sounds ${sounds} DEPENDS make_sounds VERBATIM)
softkey_sample(sound RESOURCES ${sounds} DEPENDS ${sounds}/note.mid)
