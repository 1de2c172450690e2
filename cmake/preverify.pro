# Turns javac's class files into those that a CLDC phone loads, and changes nothing else.
-target 1.3
-microedition
-dontshrink
-dontoptimize
-dontnote

# javac joins strings with StringBuilder, which phones lack. Only the renaming step can put StringBuffer in its place,
# so that step runs, and is told to keep every other name.
-applymapping preverify.map
-keep class ** { *; }
-keepattributes Exceptions,InnerClasses,LineNumberTable,SourceFile,Synthetic
-dontwarn java.lang.StringBuilder
