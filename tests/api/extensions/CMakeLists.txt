# The makers' own APIs and the optional JSRs that games touch in passing.
softkey_sample(extensions DESTINATION ${CMAKE_CURRENT_BINARY_DIR} SOURCES ${PROJECT_SOURCE_DIR}/tests/support/java)
