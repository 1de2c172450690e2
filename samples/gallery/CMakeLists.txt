add_executable(gallery_model)
softkey_add_sources(gallery_model ${CMAKE_CURRENT_SOURCE_DIR}/model)
target_link_libraries(gallery_model PRIVATE softkey_jsr184)
target_compile_options(gallery_model PRIVATE -O0)
set_target_properties(gallery_model PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(resources ${CMAKE_CURRENT_BINARY_DIR}/resources)
set(model ${resources}/models/pinwheel.m3g)
add_custom_command(OUTPUT ${model} COMMAND gallery_model ${resources}/models DEPENDS gallery_model VERBATIM)
add_custom_target(gallery_resources DEPENDS ${model})
softkey_sample(gallery RESOURCES ${resources} DEPENDS gallery_resources ${model})

# The golden pictures hold for both back ends.
if(BUILD_TESTING AND SOFTKEY_HAS_OPENGL)
    add_test(NAME sample_gallery.opengl WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/samples
             COMMAND softkey run gallery.jad --headless --script gallery.script --renderer opengl)
endif()
