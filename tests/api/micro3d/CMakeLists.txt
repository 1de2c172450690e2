# Mascot Capsule as a game sees it, through the Java classes.
set(resources ${PROJECT_BINARY_DIR}/samples/mascot/resources)
set(model ${resources}/robot.mbac)
softkey_sample(micro3d_api DESTINATION ${CMAKE_CURRENT_BINARY_DIR} RESOURCES ${resources} DEPENDS mascot_resources ${model}
               SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java FLAGS -warn:-allDeadCode,-unusedAllocation)

# Makes a test that passes if the program's output matches PATTERN.
function(micro3d_output_test name pattern)
    add_test(NAME micro3d_${name} COMMAND softkey ${ARGN})
    set_tests_properties(micro3d_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

micro3d_output_test(info_model "MBAC 5\nVertices: +764\n.*Quads: +674\n.*Patterns: +3\nBones: +6\n" info ${model})
micro3d_output_test(info_actions "\"bones\": 6,.*\"frames\": 20,\n +\"pattern_keys\": 3" info --json ${resources}/robot.mtra)
micro3d_output_test(view_refuses "MANIFEST.MF: it is not a BMP file"
                    view ${model} --headless --texture ${CMAKE_CURRENT_SOURCE_DIR}/MANIFEST.MF)
