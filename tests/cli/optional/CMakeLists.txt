# The program as a build with none of the optional libraries makes it. It must run, and name what it lacks.
get_property(absent_parts GLOBAL PROPERTY SOFTKEY_ABSENT_PARTS)
add_executable(softkey_minimal ${PROJECT_SOURCE_DIR}/host/main.cpp)
set_target_properties(softkey_minimal PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(softkey_minimal PRIVATE ${absent_parts} softkey_host)
softkey_sample(needy DESTINATION ${CMAKE_CURRENT_BINARY_DIR})

function(minimal_test name options)
    separate_arguments(options)
    add_test(NAME minimal_${name} COMMAND softkey_minimal run needy.jad --headless --duration 2s ${options})
    list(JOIN ARGN ".*" evidence)
    set_tests_properties(minimal_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${evidence}")
endfunction()

minimal_test(game --allow-network "HTTP needs libcurl" "ConnectionNotFoundException" "server needs libcurl"
             "ConnectionNotFoundException" "needs libsndfile" "AMR needs opencore-amrnb" "AAC needs libfaad"
             "MIDI needs Sonivox" "still running")
minimal_test(bluez "--bluetooth bluez" "^softkey: --bluetooth bluez needs BlueZ, and this Softkey was built without it")
minimal_test(soundfont "--soundfont any.sf2" "^softkey: a SoundFont needs FluidSynth")
minimal_test(audio_out "--audio-out needy.wav" "^softkey: writing needy.wav needs libsndfile")

set(gallery ${PROJECT_BINARY_DIR}/samples/gallery)
add_test(NAME minimal_3d COMMAND softkey_minimal run ${gallery}.jad --headless --script ${gallery}.script --render-scale 2)
add_test(NAME minimal_opengl COMMAND softkey_minimal run ${gallery}.jad --headless --duration 1s --renderer opengl)
add_test(NAME minimal_layer COMMAND softkey_minimal run ${gallery}.jad --headless --duration 1s --render-scale 2)
set_tests_properties(minimal_opengl PROPERTIES PASS_REGULAR_EXPRESSION "this build of Softkey has no OpenGL")
set_tests_properties(minimal_layer PROPERTIES PASS_REGULAR_EXPRESSION "3D is drawn at 1x, because this build")
