# What makes softkey.exe a Windows program, and the folder that it is installed as.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/packaging/softkey.svg)
foreach(size 16 32 48 256)
    list(APPEND draw COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${size}.png ${drawing})
endforeach()
add_custom_command(OUTPUT softkey.ico ${draw} DEPENDS ${drawing} VERBATIM
                   COMMAND ${ICOTOOL} --create --output softkey.ico 16.png 32.png 48.png --raw=256.png)
configure_file(softkey.rc.in softkey.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/softkey.rc)
set_source_files_properties(${resources} PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/softkey.ico;${CMAKE_CURRENT_SOURCE_DIR}/softkey.manifest")
add_library(softkey_resources OBJECT ${resources} softkey.ico)
target_link_libraries(softkey PRIVATE softkey_resources)
set_target_properties(softkey PROPERTIES WIN32_EXECUTABLE ON)

add_executable(softkey_launcher launcher.cpp)
set_target_properties(softkey_launcher PROPERTIES OUTPUT_NAME softkey SUFFIX .com
                      ARCHIVE_OUTPUT_NAME softkey_launcher)
add_dependencies(programs softkey_launcher)

install(TARGETS softkey softkey_launcher DESTINATION .)
if(TARGET softkey_libretro)
    install(TARGETS softkey_libretro LIBRARY DESTINATION .)
    install(FILES ${PROJECT_BINARY_DIR}/softkey_libretro.info DESTINATION .)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME softkey.txt)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${SOFTKEY_CLASSLIB} DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
