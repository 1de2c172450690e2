package java.lang;

public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static int unnamedCount;

    private Runnable target;
    private String name;
    private int priority;
    private boolean started;
    private boolean system;

    public Thread() {
        this(null, nextName());
    }

    public Thread(Runnable target) {
        this(target, nextName());
    }

    public Thread(String name) {
        this(null, name);
    }

    public Thread(Runnable target, String name) {
        if (name == null) {
            throw new NullPointerException();
        }
        this.target = target;
        this.name = name;
        Thread parent = currentThread();
        priority = parent == null ? NORM_PRIORITY : parent.priority;
    }

    private static String nextName() {
        return "Thread-".concat(Integer.toString(unnamedCount++));
    }

    public static native Thread currentThread();

    public static native int activeCount();

    public static native void yield();

    public static void sleep(long millis) throws InterruptedException {
        beginSleep(millis);
        throwIfWokenByInterrupt();
    }

    public void start() {
        if (started) {
            throw new IllegalThreadStateException("the thread was already started");
        }
        started = true;
        launch();
    }

    public void run() {
        if (target != null) {
            target.run();
        }
    }

    public native void interrupt();

    public final native boolean isAlive();

    public final native void join() throws InterruptedException;

    public final void setPriority(int newPriority) {
        if (newPriority < MIN_PRIORITY || newPriority > MAX_PRIORITY) {
            throw new IllegalArgumentException("a priority is from 1 to 10");
        }
        priority = newPriority;
    }

    public final int getPriority() {
        return priority;
    }

    public final String getName() {
        return name;
    }

    public String toString() {
        return "Thread[" + name + "," + priority + "]";
    }

    /** The first frame of a thread that start() made. */
    private void runAndEnd() {
        run();
        end();
    }

    /** The first frame of a thread that the host made. */
    private static void runEntryAndEnd() throws ClassNotFoundException {
        Thread thread = new Thread("main");
        thread.started = true;
        Class.forName(thread.becomeCurrent());
        callEntry(new String[0]);
        end();
    }

    private native void launch();

    /** Returns the name of the class in which the host started this thread. */
    private native String becomeCurrent();

    private static native void callEntry(String[] arguments);

    private static native void end();

    static native void beginWait(Object monitor, long millis) throws InterruptedException;

    private static native void beginSleep(long millis) throws InterruptedException;

    static native void throwIfWokenByInterrupt() throws InterruptedException;
}
