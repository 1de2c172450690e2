# For scripts/check-windows, which compares what it prints on the two systems.
if(TARGET softkey_libretro)
    add_executable(core_frames core_frames.cpp)
    target_compile_options(core_frames PRIVATE -O0)
    target_include_directories(core_frames SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
    target_link_libraries(core_frames PRIVATE softkey_base ${CMAKE_DL_LIBS})
endif()
