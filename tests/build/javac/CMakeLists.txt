# A second softkey and two samples whose Java is all from javac, so that this way keeps working until it is needed.
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(SOFTKEY_JAVA_COMPILER javac)
set(SOFTKEY_CLASSLIB ${here}/classlib.jar)
set(SOFTKEY_CLASSLIB_TARGET javac_classlib)
softkey_class_library(javac_embedded OBJECT)

# The linker takes the usual class library from its archive only if no object has supplied one.
add_executable(softkey_javac ${PROJECT_SOURCE_DIR}/host/main.cpp)
target_link_libraries(softkey_javac PRIVATE javac_embedded softkey_host)
set_target_properties(softkey_javac PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${here})

foreach(name gems widgets)
    set(sample ${PROJECT_SOURCE_DIR}/samples/${name})
    file(GLOB resources ${sample}/res)
    softkey_jar(javac_${name} ${here}/${name}.jar SOURCES ${sample}/src RESOURCES ${resources} MANIFEST ${sample}/MANIFEST.MF)
    add_test(NAME build_javac_${name}_suits_phones
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/../suits_phones.sh ${here}/javac_${name}.contents)
endforeach()
add_test(NAME build_javac_gems
         COMMAND softkey_javac run gems.jar --headless --phones 2 --script ${PROJECT_SOURCE_DIR}/samples/gems/scripts/gems.script)
add_test(NAME build_javac_widgets
         COMMAND softkey_javac run widgets.jar --headless --script ${PROJECT_SOURCE_DIR}/samples/widgets/scripts/widgets.script)
