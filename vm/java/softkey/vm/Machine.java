package softkey.vm;

/** What the class library may ask of the VM. Guests cannot link to anything in the softkey packages. */
public final class Machine {
    public static final int TRACE = 0;
    public static final int INFO = 1;
    public static final int GAME_ERROR = 2;
    public static final int UNIMPLEMENTED = 3;
    public static final int ERROR = 4;

    private Machine() {
    }

    public static native void log(int level, String category, String message);

    /** Whether TRACE messages of this category are wanted. Building a message takes virtual time: prefer natives. */
    public static native boolean traces(String category);

    /** Logs an exception that escaped a callback, and adds it to the report. */
    public static native void reportUncaught(Throwable exception);

    /** Names in the log and the report something that the guest needed and Softkey lacks. */
    public static native void reportMissing(String name);

    /** Makes a thread part of the phone: the guest does not count it, and it runs ahead of the guest's on waking. */
    public static native void markSystemThread(Thread thread);

    /** Class.newInstance without the access check. */
    public static Object instantiate(Class type) throws InstantiationException {
        Object object = allocate(type);
        construct(object);
        return object;
    }

    /** Makes one of the library's package-private classes, through which another package reaches into its own. */
    public static Object instantiateHelper(String className) {
        try {
            return instantiate(Class.forName(className));
        } catch (Exception impossible) {
            throw new Error(impossible.toString());
        }
    }

    /** An instance whose constructor has not run. */
    public static native Object allocate(Class type) throws InstantiationException;

    /** Runs the constructor without parameters of the object's class. The interpreter does this itself. */
    public static native void construct(Object object);

    /** Milliseconds since the phone started. Unlike the date, it never jumps. */
    public static native long uptime();

    /** The bytes of a resource, by its path from the JAR's root, or null. */
    public static native byte[] readResource(String path);

    public static native void print(String text, boolean toErrorStream);

    /** Stops every thread for good. */
    public static native void halt();
}
