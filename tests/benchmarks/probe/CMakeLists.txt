softkey_sample(probe DESTINATION ${PROJECT_BINARY_DIR}/tests/benchmarks)
