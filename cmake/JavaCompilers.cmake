# The two ways to compile Java for a phone; docs/contributing/building.md compares them.
# Each compile_with_NAME sets `commands` to the steps that compile the files listed in the file SOURCES into FOLDER,
# against the archives BOOT and CLASSPATH.
find_program(JAVA java REQUIRED)
find_program(JAVAC javac)
find_program(PROGUARD proguard)
# Debian 13's ecj command leaves the compiler off its own class path, so the archives are used directly.
find_file(ECJ_JAR NAMES eclipse-jdt-core-compiler-batch.jar eclipse-jdt-core.jar ecj.jar
          PATH_SUFFIXES share/java share/java/ecj share/ecj PATHS /usr NO_CMAKE_FIND_ROOT_PATH)

# A short-lived compiler spends more on optimising itself than it gains.
set(SOFTKEY_QUICK_JVM -XX:TieredStopAtLevel=1 -XX:+UseSerialGC)
cmake_path(REPLACE_FILENAME ECJ_JAR eclipse-jdt-core.jar OUTPUT_VARIABLE ecj_core)
set(SOFTKEY_ECJ ${JAVA} ${SOFTKEY_QUICK_JVM} -cp ${ECJ_JAR}:${ecj_core} org.eclipse.jdt.internal.compiler.batch.Main)

function(compile_with_ecj sources folder boot classpath target ecj_flags)
    set(flags -source 1.3 -target ${target} -encoding UTF-8 -g:lines,source -proc:none -warn:-serial ${ecj_flags})
    if(SOFTKEY_WERROR)
        list(APPEND flags -failOnWarning)
    endif()
    string(JOIN ":" classpath ${folder} ${classpath})
    set(commands COMMAND ${SOFTKEY_ECJ} ${flags} -bootclasspath ${boot} -classpath ${classpath} -d ${folder} @${sources}
        PARENT_SCOPE)
endfunction()

function(compile_with_javac sources folder boot classpath target ecj_flags)
    set(flags -source 8 -target 8 -encoding UTF-8 -g:lines,source -proc:none -Xlint:-options)
    if(SOFTKEY_WERROR)
        list(APPEND flags -Werror)
    endif()
    list(TRANSFORM SOFTKEY_QUICK_JVM PREPEND -J OUTPUT_VARIABLE jvm)
    string(JOIN ":" joined ${folder} ${classpath})
    set(javac COMMAND ${JAVAC} ${jvm} ${flags} -bootclasspath ${boot} -classpath ${joined} @${sources} -d)
    # Only Softkey loads the class library, and it reads Java 8's class files as they are.
    if(boot STREQUAL folder OR NOT target STREQUAL cldc1.1)
        set(commands ${javac} ${folder} PARENT_SCOPE)
        return()
    endif()
    set(modern ${folder}.java8)
    string(JOIN "':'" libraries ${boot} ${classpath})
    set(commands
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${modern}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${modern}
        ${javac} ${modern}
        COMMAND ${PROGUARD} -injars '${modern}' -outjars '${folder}' -libraryjars '${libraries}'
                -include '${CMAKE_CURRENT_FUNCTION_LIST_DIR}/preverify.pro'
        PARENT_SCOPE)
endfunction()

function(check_ecj_targets_phones result)
    set(folder ${PROJECT_BINARY_DIR}/CMakeFiles/ecj_check)
    file(WRITE ${folder}/Object.java "package java.lang; public class Object {}")
    execute_process(COMMAND ${SOFTKEY_ECJ} -source 1.3 -target cldc1.1 -bootclasspath ${folder} -d none
                            ${folder}/Object.java RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    string(COMPARE EQUAL "${status}" 0 works)
    set(${result} ${works} PARENT_SCOPE)
endfunction()

if(NOT SOFTKEY_JAVA_COMPILER)
    check_ecj_targets_phones(ecj_works)
    set(compiler ecj)
    if(NOT ecj_works)
        message(NOTICE "There is no ecj with the target cldc1.1, so javac compiles the Java; "
                       "see docs/contributing/building.md.")
        set(compiler javac)
    endif()
    set(SOFTKEY_JAVA_COMPILER ${compiler})
endif()
if(NOT SOFTKEY_JAVA_COMPILER MATCHES "^(ecj|javac)$")
    message(FATAL_ERROR "SOFTKEY_JAVA_COMPILER must be ecj or javac, not ${SOFTKEY_JAVA_COMPILER}.")
elseif(SOFTKEY_JAVA_COMPILER STREQUAL javac AND NOT (JAVAC AND PROGUARD))
    message(FATAL_ERROR "Without ecj, the build needs a JDK's javac and ProGuard's proguard on the PATH.")
endif()
