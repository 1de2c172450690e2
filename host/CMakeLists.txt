softkey_module(host
    USES softkey_jsr184 softkey_jsr82
    PACKAGES
        libsodium
        sdl2
        tomlplusplus
    EXCEPT ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp
)
target_compile_definitions(softkey_host PUBLIC SOFTKEY_VERSION="${PROJECT_VERSION}")
# Little time is spent here, and its template libraries are slow to optimise.
target_compile_options(softkey_host PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(softkey EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(softkey PRIVATE softkey_host)
