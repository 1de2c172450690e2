# Packs FOLDER into JAR. The order and the dates are fixed so that the same sources give the same bytes.
file(GLOB_RECURSE entries RELATIVE ${FOLDER} ${FOLDER}/*)
list(SORT entries)
if(EXISTS ${FOLDER}/META-INF/MANIFEST.MF)
    list(REMOVE_ITEM entries META-INF/MANIFEST.MF)
    list(PREPEND entries META-INF/MANIFEST.MF)
endif()
get_filename_component(destination ${JAR} DIRECTORY)
file(MAKE_DIRECTORY ${destination})
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${JAR} --format=zip "--mtime=2009-11-25 12:00:00 UTC" -- ${entries}
                WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
