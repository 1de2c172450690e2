# Tests of the build itself.
foreach(name setup pack_jar includes)
    add_test(NAME build_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${PROJECT_SOURCE_DIR} ${CMAKE_COMMAND})
endforeach()

add_test(NAME build_racer_suits_phones
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/suits_phones.sh ${PROJECT_BINARY_DIR}/samples/racer/racer_jar.contents)
if(JAVAC AND PROGUARD AND NOT SOFTKEY_JAVA_COMPILER STREQUAL javac)
    add_subdirectory(javac)
endif()
