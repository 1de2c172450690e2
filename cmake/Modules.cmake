# Adds every .cpp file below FOLDER to TARGET, less the files and folders that further arguments name.
# The files of one folder compile as one unit, because parsing the standard headers once per folder is what keeps
# the build and clang-tidy quick. A folder named linux or windows is compiled only for that system.
function(softkey_add_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/${SOFTKEY_OTHER_SYSTEM}/[^/]*$")
    foreach(excluded ${ARGN})
        file(GLOB_RECURSE below ${folder}/${excluded}/*.cpp)
        list(REMOVE_ITEM sources ${folder}/${excluded} ${below})
    endforeach()
    foreach(source ${sources})
        get_filename_component(parent ${source} DIRECTORY)
        file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${parent})
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the library softkey_NAME from the current folder.
#   USES      other modules and CMake targets
#   PACKAGES  pkg-config names
#   EXCEPT    files and folders below it that belong to something else
function(softkey_module name)
    cmake_parse_arguments(ARG "" "" "USES;PACKAGES;EXCEPT" ${ARGN})
    set(target softkey_${name})
    add_library(${target} STATIC)
    softkey_add_sources(${target} ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_EXCEPT})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARG_USES})
    if(ARG_PACKAGES)
        pkg_check_modules(${name}_packages REQUIRED IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
        target_link_libraries(${target} PUBLIC PkgConfig::${name}_packages)
    endif()
endfunction()

# Puts the bytes of FILE into TARGET, between the symbols softkey_NAME_begin and softkey_NAME_end.
function(softkey_embed target name file)
    set(section .rodata)
    if(WIN32)
        set(section .rdata)
    endif()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.c)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
__asm__(".section @section@\n"
        ".global softkey_@name@_begin, softkey_@name@_end\n"
        "softkey_@name@_begin: .incbin \"@file@\"\n"
        "softkey_@name@_end:\n"
        ".text\n");
]])
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
    target_sources(${target} PRIVATE ${source})
endfunction()

# Adds each folder below this one that has a CMakeLists.txt.
function(softkey_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
