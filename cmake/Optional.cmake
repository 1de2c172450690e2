# Makes part of the library softkey_MODULE depend on packages that a build may lack. Call it once the module has its
# compile options.
#   PACKAGES     pkg-config names
#   PRESENT      the .cpp files and folders, below the current folder, that use the packages
#   ABSENT       those that define the same functions without them, and say what is missing
#   LOADED_LATE  on Linux the package's library is not linked; see base/os/late_function.h
#
# It gives the option SOFTKEY_WITH_<NAME>, the result SOFTKEY_HAS_<NAME> and, if that is true, the target
# PkgConfig::<NAME>. Only the PRESENT files see the packages' flags, so no other file is rebuilt when the choice changes.
# The ABSENT files always compile, as softkey_without_<NAME>. A program that links those objects uses them instead.
function(softkey_optional name)
    cmake_parse_arguments(ARG "LOADED_LATE" "MODULE" "PACKAGES;PRESENT;ABSENT" ${ARGN})
    set(module softkey_${ARG_MODULE})
    list(JOIN ARG_PACKAGES ", " packages)

    option(SOFTKEY_WITH_${name} "Use ${packages}" ON)
    set(found OFF)
    if(SOFTKEY_WITH_${name})
        pkg_check_modules(${name} IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
        if(${name}_FOUND)
            set(found ON)
        else()
            softkey_report_missing(${name} "${packages}")
        endif()
    endif()
    set(SOFTKEY_HAS_${name} ${found} CACHE INTERNAL "")

    softkey_take_sources(present ${module} ${ARG_PRESENT})
    softkey_take_sources(absent ${module} ${ARG_ABSENT})
    softkey_module_part(softkey_without_${name} ${module} ${absent})
    set_property(GLOBAL APPEND PROPERTY SOFTKEY_ABSENT_PARTS softkey_without_${name})
    if(found)
        softkey_module_part(softkey_with_${name} ${module} ${present})
        target_link_libraries(softkey_with_${name} PRIVATE PkgConfig::${name})
        target_sources(${module} PRIVATE $<TARGET_OBJECTS:softkey_with_${name}>)
        if(ARG_LOADED_LATE AND NOT WIN32)
            softkey_load_late(softkey_with_${name} ${${name}_LINK_LIBRARIES})
        else()
            target_link_libraries(${module} INTERFACE $<LINK_ONLY:PkgConfig::${name}>)
        endif()
    else()
        target_sources(${module} PRIVATE $<TARGET_OBJECTS:softkey_without_${name}>)
    endif()
endfunction()

# Tells TARGET the name by which the linker would have asked for LIBRARY, and lists that name for the package.
function(softkey_load_late target library)
    execute_process(COMMAND ${CMAKE_OBJDUMP} --private-headers ${library} OUTPUT_VARIABLE headers
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "SONAME +([^\n]+)" line "${headers}")
    target_compile_definitions(${target} PRIVATE SOFTKEY_LATE_LIBRARY="${CMAKE_MATCH_1}")
    set_property(GLOBAL APPEND PROPERTY SOFTKEY_LATE_LIBRARIES ${CMAKE_MATCH_1})
endfunction()

# Says that WHAT, which the option SOFTKEY_WITH_<NAME> needs, is absent.
function(softkey_report_missing name what)
    set(problem "Not found: ${what}. Install it, or choose to go without by -DSOFTKEY_WITH_${name}=OFF.")
    if(SOFTKEY_WERROR)
        message(FATAL_ERROR ${problem})
    endif()
    message(WARNING ${problem})
endfunction()

# Removes from TARGET the files and folders that further arguments name, and lists their sources in RESULT.
function(softkey_take_sources result target)
    get_target_property(kept ${target} SOURCES)
    set(taken)
    foreach(path ${ARGN})
        set(path ${CMAKE_CURRENT_SOURCE_DIR}/${path})
        if(IS_DIRECTORY ${path})
            file(GLOB_RECURSE path ${path}/*.cpp)
            list(FILTER path EXCLUDE REGEX "/${SOFTKEY_OTHER_SYSTEM}/[^/]*$")
        endif()
        list(APPEND taken ${path})
    endforeach()
    list(REMOVE_ITEM kept ${taken})
    set_property(TARGET ${target} PROPERTY SOURCES ${kept})
    set(${result} ${taken} PARENT_SCOPE)
endfunction()

# Makes an object library of further arguments, which compile as they would in MODULE.
function(softkey_module_part target module)
    add_library(${target} OBJECT ${ARGN})
    foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_LIBRARIES UNITY_BUILD UNITY_BUILD_MODE)
        get_property(value TARGET ${module} PROPERTY ${property})
        set_property(TARGET ${target} PROPERTY ${property} "${value}")
    endforeach()
endfunction()
