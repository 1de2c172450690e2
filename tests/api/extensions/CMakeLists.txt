# The makers' own APIs and the optional JSRs that games touch in passing.
set(models ${PROJECT_BINARY_DIR}/samples/mascot/resources)
softkey_sample(extensions DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java
               RESOURCES ${models} DEPENDS mascot_resources ${models}/robot.mbac)
