# M3G as a game sees it, through the Java classes.
set(resources ${PROJECT_BINARY_DIR}/samples/gallery/resources)
set(model ${resources}/models/pinwheel.m3g)
softkey_sample(m3g_api DESTINATION ${CMAKE_CURRENT_BINARY_DIR} RESOURCES ${resources} DEPENDS gallery_resources ${model}
               SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java FLAGS -warn:-allDeadCode,-unusedAllocation)

add_test(NAME m3g_info COMMAND softkey info ${model})
set_tests_properties(m3g_info PROPERTIES PASS_REGULAR_EXPRESSION
                     "Mesh=6.*\n  Group #2, user ID 7, user parameters \\[1\\]\n.*Image2D #[0-9]+, 2x8 RGB, from stripes.png")
add_test(NAME m3g_info_refuses COMMAND softkey view ${CMAKE_CURRENT_SOURCE_DIR}/MANIFEST.MF --headless)
set_tests_properties(m3g_info_refuses PROPERTIES PASS_REGULAR_EXPRESSION "MANIFEST.MF: it is not an M3G, PNG or JPEG file")
