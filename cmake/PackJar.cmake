# Packs FOLDER into JAR with the program ZIP, at a LEVEL of compression. The order, dates and modes are fixed so that
# the same files give the same bytes on any PC.
# CMake's own archiver cannot do that: it stores each file's owner and the time of its last change.
file(GLOB_RECURSE entries RELATIVE ${FOLDER} ${FOLDER}/*)
list(SORT entries)
if(EXISTS ${FOLDER}/META-INF/MANIFEST.MF)
    list(REMOVE_ITEM entries META-INF/MANIFEST.MF)
    list(PREPEND entries META-INF/MANIFEST.MF)
endif()
get_filename_component(destination ${JAR} DIRECTORY)
file(MAKE_DIRECTORY ${destination})
file(REMOVE ${JAR})
file(CHMOD_RECURSE ${FOLDER} FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
set(ENV{TZ} UTC)
set(ENV{LC_ALL} C.UTF-8)
execute_process(COMMAND touch -t 200911251200 -- ${entries} WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ZIP} -${LEVEL} -X --quiet --no-wild ${JAR} -- ${entries}
                WORKING_DIRECTORY ${FOLDER} COMMAND_ERROR_IS_FATAL ANY)
