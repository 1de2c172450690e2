add_executable(make_sounds tools/make_sounds.cpp)
pkg_check_modules(encoders REQUIRED IMPORTED_TARGET sndfile opencore-amrnb)
target_link_libraries(make_sounds PRIVATE PkgConfig::encoders)
target_compile_options(make_sounds PRIVATE -O0)
set_target_properties(make_sounds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(sounds ${CMAKE_CURRENT_BINARY_DIR}/sounds)
add_custom_command(OUTPUT ${sounds}/note.mid COMMAND make_sounds ${sounds} DEPENDS make_sounds VERBATIM)
softkey_sample(sound RESOURCES ${sounds} DEPENDS ${sounds}/note.mid)
