add_executable(racer_assets)
softkey_add_sources(racer_assets ${CMAKE_CURRENT_SOURCE_DIR}/assets)
target_link_libraries(racer_assets PRIVATE softkey_jsr184)
# It runs once, so a quick compile matters more than quick code.
target_compile_options(racer_assets PRIVATE -Og)
set_target_properties(racer_assets PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(assets ${CMAKE_CURRENT_BINARY_DIR}/resources)
add_custom_command(OUTPUT ${assets}/world.m3g COMMAND racer_assets ${assets} DEPENDS racer_assets VERBATIM)
softkey_sample(racer RESOURCES ${assets} DEPENDS ${assets}/world.m3g)
