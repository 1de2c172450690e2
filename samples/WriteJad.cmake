# Writes JAD from MANIFEST, adding the name and the size of JAR.
file(READ ${MANIFEST} attributes)
string(REGEX REPLACE "Manifest-Version:[^\n]*\n" "" attributes "${attributes}")
string(REPLACE "\n " "" attributes "${attributes}")
string(STRIP "${attributes}" attributes)
file(SIZE ${JAR} size)
get_filename_component(name ${JAR} NAME)
file(WRITE ${JAD} "${attributes}\nMIDlet-Jar-URL: ${name}\nMIDlet-Jar-Size: ${size}\n")
