# A second softkey whose class library is changed where every thread stands: Thread has a new field before the others,
# and its sleep calls a new class, which makes it longer.
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(original ${PROJECT_SOURCE_DIR}/vm/java/java/lang/Thread.java)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
file(READ ${original} source)
string(REPLACE "private Runnable target;" "long added;\n    private Runnable target;" source "${source}")
string(REPLACE "beginSleep(millis);" "beginSleep(Oversleep.of(millis));" source "${source}")
file(CONFIGURE OUTPUT ${here}/src/java/lang/Thread.java CONTENT "@source@" @ONLY)
softkey_jar(library_changes ${here}/changes.jar SOURCES ${here}/src ${CMAKE_CURRENT_SOURCE_DIR}/src FLAGS -warn:-unusedPrivate)

add_custom_command(
    OUTPUT ${here}/classlib.jar
    COMMAND ${CMAKE_COMMAND} -E copy ${SOFTKEY_CLASSLIB} ${here}/classlib.jar
    COMMAND ${CMAKE_COMMAND} -E chdir library_changes.contents ${ZIP} -0 --quiet --recurse-paths ${here}/classlib.jar .
    DEPENDS library_changes ${here}/changes.jar
    VERBATIM)
softkey_embed_class_library(changed_embedded OBJECT ${here}/classlib.jar)

# The linker takes the usual class library from its archive only if no object has supplied one.
add_executable(softkey_changed ${PROJECT_SOURCE_DIR}/host/main.cpp)
target_link_libraries(softkey_changed PRIVATE changed_embedded softkey_host)
set_target_properties(softkey_changed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${here})

add_test(NAME states_changed_library
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh $<TARGET_FILE:softkey> $<TARGET_FILE:softkey_changed>
                 ${PROJECT_BINARY_DIR}/samples/gems.jar)
