# Runs the class MAIN of JAR in OpenJDK and in RUNNER (with OPTIONS), and fails unless both print the same.
# Without its intrinsics, OpenJDK's Math is StrictMath.
execute_process(COMMAND ${JAVA} -Xint -XX:+UseSerialGC -XX:+UnlockDiagnosticVMOptions
                        -XX:DisableIntrinsic=_dsin,_dcos,_dtan -cp ${JAR} ${MAIN}
                OUTPUT_FILE ${OUTPUT}.expected COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${RUNNER} ${OPTIONS} ${JAR} ${MAIN} OUTPUT_FILE ${OUTPUT}.actual RESULT_VARIABLE status)
execute_process(COMMAND diff ${OUTPUT}.expected ${OUTPUT}.actual RESULT_VARIABLE different)
file(SIZE ${OUTPUT}.expected size)
if(different OR size EQUAL 0 OR NOT status EQUAL 0)
    message(FATAL_ERROR "${MAIN} ended with ${status}; above, < is OpenJDK's output and > is Softkey's")
endif()
