add_subdirectory(core)
add_subdirectory(libretro)

softkey_module(host USES softkey_core PACKAGES imgui sdl2 tinygltf EXCEPT core libretro main.cpp)
include(GNUInstallDirs)
file(RELATIVE_PATH installed_samples ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/softkey/samples)
target_compile_definitions(softkey_host PRIVATE SOFTKEY_INSTALLED_SAMPLES="${installed_samples}")
# Little time is spent here, and its template libraries are slow to optimise.
target_compile_options(softkey_host PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(softkey main.cpp)
target_link_libraries(softkey PRIVATE softkey_host)
