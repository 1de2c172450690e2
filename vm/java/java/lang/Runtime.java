package java.lang;

import softkey.vm.Machine;

public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {
    }

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    /** MIDP forbids this call, but a game that makes it means to quit. */
    public void exit(int status) {
        Machine.halt();
    }

    public native long freeMemory();

    public native long totalMemory();

    public native void gc();
}
