# The rules of the sound, vendor and sensor APIs, as a guest sees them.
softkey_sample(media-api DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java)

# What the sound sample plays, measured in the captured audio.
add_executable(check_capture check_capture.cpp)
target_link_libraries(check_capture PRIVATE softkey_midp)
set(capture ${CMAKE_CURRENT_BINARY_DIR}/capture.wav)
add_test(NAME sound_record COMMAND softkey run ${PROJECT_BINARY_DIR}/samples/sound.jad --headless
                                   --script ${PROJECT_BINARY_DIR}/samples/sound.script --audio-out ${capture})
add_test(NAME sound_measure COMMAND check_capture capture.wav)
set_tests_properties(sound_record PROPERTIES FIXTURES_SETUP sound_capture)
set_tests_properties(sound_measure PROPERTIES FIXTURES_REQUIRED sound_capture)

# Messages and sounds leave their evidence in Softkey's log, which a script cannot read.
add_test(NAME media_vendors COMMAND softkey run media-api.jad --headless --midlet 2 --trace media --duration 2s)
string(JOIN ".*" evidence "not sent to .123: hi" "not sent to 456: score" "play audio/x-tone-seq, 500 ms" "LG paused"
       "play audio/x-tone-seq" "all checks passed")
set_tests_properties(media_vendors PROPERTIES PASS_REGULAR_EXPRESSION "${evidence}")
