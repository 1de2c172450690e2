# scripts/benchmark times these. No test does.
softkey_jar(benchmark_kernels ${CMAKE_CURRENT_BINARY_DIR}/kernels.jar SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/kernels)
add_subdirectory(probe)
