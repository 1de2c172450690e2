# The rules of the storage and sound APIs, as a guest sees them.
softkey_sample(media-api DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java)

# What the sound sample plays, measured in the captured audio.
add_executable(check_capture check_capture.cpp)
target_link_libraries(check_capture PRIVATE softkey_midp)
set(capture ${CMAKE_CURRENT_BINARY_DIR}/capture.wav)
add_test(NAME sound_record COMMAND softkey run ${PROJECT_BINARY_DIR}/samples/sound.jad --headless
                                   --script ${PROJECT_BINARY_DIR}/samples/sound.script --audio-out ${capture})
add_test(NAME sound_measure COMMAND check_capture ${capture})
set_tests_properties(sound_record PROPERTIES FIXTURES_SETUP sound_capture)
set_tests_properties(sound_measure PROPERTIES FIXTURES_REQUIRED sound_capture)

# Saves on disk: one suite writes them, and another opens them in a later run.
set(data ${CMAKE_CURRENT_BINARY_DIR}/data)
set(sharing --headless --midlet 3 --data-dir ${data} --script ${CMAKE_CURRENT_SOURCE_DIR}/sharing.script)
file(CONFIGURE OUTPUT visitor.jad CONTENT "MIDlet-Name: Visitor\nMIDlet-Jar-URL: media-api.jar\n")
add_test(NAME saves_clear COMMAND ${CMAKE_COMMAND} -E rm -rf ${data})
add_test(NAME saves_owner COMMAND softkey run media-api.jad ${sharing})
add_test(NAME saves_visitor COMMAND softkey run visitor.jad ${sharing})
set_tests_properties(saves_clear PROPERTIES FIXTURES_SETUP saves_empty)
set_tests_properties(saves_owner PROPERTIES FIXTURES_REQUIRED saves_empty FIXTURES_SETUP saves_written)
set_tests_properties(saves_visitor PROPERTIES FIXTURES_REQUIRED saves_written)

# Messages and sounds leave their evidence in Softkey's log, which a script cannot read.
add_test(NAME media_vendors COMMAND softkey run media-api.jad --headless --midlet 4 --trace media --duration 2s)
string(JOIN ".*" evidence "not sent to .123: hi" "not sent to 456: score" "play audio/x-tone-seq, 500 ms" "LG paused"
       "play audio/x-tone-seq" "all checks passed")
set_tests_properties(media_vendors PROPERTIES PASS_REGULAR_EXPRESSION "${evidence}")
