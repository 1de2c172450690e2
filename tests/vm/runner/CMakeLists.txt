add_executable(guest_runner main.cpp)
target_link_libraries(guest_runner PRIVATE softkey_vm)
