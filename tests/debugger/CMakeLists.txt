# These follow docs/writing-midlets.md, with the JDK's own javac and jdb.
find_program(JDB jdb REQUIRED)
add_test(NAME debugger
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/drive_jdb.py $<TARGET_FILE:softkey> ${SOFTKEY_CLASSLIB}
                 ${JAVAC} ${JDB})
set_tests_properties(debugger PROPERTIES TIMEOUT 300)
