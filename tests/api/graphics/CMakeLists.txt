# A MIDlet that checks Graphics, Image, the game package and the vendors' graphics against their specifications.
softkey_sample(graphics_checks DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java
               RESOURCES ${PROJECT_SOURCE_DIR}/tests/fixtures/pictures)
