add_library(intruder MODULE intruder.cpp)
add_dependencies(contract intruder)
target_compile_definitions(contract PRIVATE INTRUDER_LIBRARY="$<TARGET_FILE:intruder>")
