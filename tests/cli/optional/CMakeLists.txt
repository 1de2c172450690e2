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
             "ConnectionNotFoundException" "needs libsndfile" "AMR needs opencore-amrnb" "MIDI needs Sonivox"
             "still running")
minimal_test(bluez "--bluetooth bluez" "^softkey: --bluetooth bluez needs BlueZ, and this Softkey was built without it")
minimal_test(audio_out "--audio-out needy.wav" "^softkey: writing needy.wav needs libsndfile")
