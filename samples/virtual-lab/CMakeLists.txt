pkg_check_modules(lab_art REQUIRED IMPORTED_TARGET cairo libjpeg)
pkg_check_modules(lab_server REQUIRED IMPORTED_TARGET cpp-httplib expat)

add_executable(virtual_lab_art)
softkey_add_sources(virtual_lab_art ${CMAKE_CURRENT_SOURCE_DIR}/art)
target_link_libraries(virtual_lab_art PRIVATE softkey_midp PkgConfig::lab_art)
set_target_properties(virtual_lab_art PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(virtual-lab-server)
softkey_add_sources(virtual-lab-server ${CMAKE_CURRENT_SOURCE_DIR}/server)
target_link_libraries(virtual-lab-server PRIVATE PkgConfig::lab_server)
set_target_properties(virtual-lab-server PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${SOFTKEY_SAMPLES})

foreach(tool virtual_lab_art virtual-lab-server)
    target_include_directories(${tool} PRIVATE ${PROJECT_SOURCE_DIR})
    # Libraries do their work, so a quick compile matters more than quick code.
    target_compile_options(${tool} PRIVATE -O0)
endforeach()

# The written and the drawn content together: what the JAR holds and the server serves.
set(content ${SOFTKEY_SAMPLES}/virtual-lab-content)
file(GLOB_RECURSE written CONFIGURE_DEPENDS content/*)
add_custom_command(
    OUTPUT ${content}/icon.png
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/content ${content}
    COMMAND virtual_lab_art ${content}
    DEPENDS virtual_lab_art ${written}
    VERBATIM)
add_custom_target(virtual_lab_content DEPENDS ${content}/icon.png)
softkey_sample(virtual-lab RESOURCES ${content} DEPENDS virtual_lab_content ${content}/icon.png)
