package resuming;

/** Something that is under way at MOMENT, and prints what comes of it later. Times are from the MIDlet's start. */
abstract class Task extends Thread {
    static final int MOMENT = 2000;
    static final int END = 8000;

    private static final long START = System.currentTimeMillis();

    abstract void perform() throws Exception;

    public final void run() {
        try {
            perform();
        } catch (Throwable failure) {
            say("FAILED: " + failure);
        }
    }

    static int now() {
        return (int) (System.currentTimeMillis() - START);
    }

    static void sleepUntil(int time) {
        try {
            Thread.sleep(Math.max(time - now(), 0));
        } catch (InterruptedException e) {
            throw new IllegalStateException(e.toString());
        }
    }

    static void say(String text) {
        System.out.println(now() + " " + text);
    }
}
