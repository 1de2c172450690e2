package java.lang;

import java.io.PrintStream;
import softkey.io.Console;

public final class System {
    public static final PrintStream out = Console.stream(false);
    public static final PrintStream err = Console.stream(true);

    private System() {
    }

    public static native void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length);

    public static native long currentTimeMillis();

    public static native int identityHashCode(Object object);

    public static native String getProperty(String key);

    public static void exit(int status) {
        Runtime.getRuntime().exit(status);
    }

    public static void gc() {
        Runtime.getRuntime().gc();
    }
}
