# A game that holds every native type of M3G and Mascot Capsule in the middle of a frame, for the tests of states.
set(gallery ${PROJECT_BINARY_DIR}/samples/gallery/resources)
set(mascot ${PROJECT_BINARY_DIR}/samples/mascot/resources)
softkey_sample(state_3d DESTINATION ${CMAKE_CURRENT_BINARY_DIR} RESOURCES ${gallery} ${mascot}
               DEPENDS gallery_resources ${gallery}/models/pinwheel.m3g mascot_resources ${mascot}/robot.mbac)
