cmake_minimum_required(VERSION 3.22)
project(Softkey VERSION 0.2.0 LANGUAGES C CXX)

include(cmake/Options.cmake)
include(cmake/Modules.cmake)
include(cmake/Java.cmake)

find_package(PkgConfig REQUIRED)
include(CTest)

foreach(module base vm midp jsr184 jsr82 oem host)
    add_subdirectory(${module})
endforeach()
include(cmake/ClassLibrary.cmake)
add_subdirectory(samples)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
