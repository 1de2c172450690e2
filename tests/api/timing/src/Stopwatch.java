import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** Prints what a game can tell of the phone's timing. */
public class Stopwatch extends MIDlet implements Runnable {
    /** Over a second of bytecodes. */
    private static final int LONG_WORK = 8000000;

    boolean shown;
    int sum;

    private final GameCanvas canvas = new GameCanvas(false) {
        protected void showNotify() {
            shown = true;
        }
    };

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        try {
            Thread.sleep(100);
            timeShowing();
            timeTicks();
            timeSleeps();
            long spinning = timeWork(0);
            long loading = timeWork(100000);
            System.out.println("spinning takes " + (spinning > 1000 ? "long" : "little time"));
            System.out.println("loading takes " + (loading > spinning / 4 ? "long" : "little time"));
        } catch (InterruptedException e) {
            e.printStackTrace();
        }
    }

    private void timeShowing() throws InterruptedException {
        Display.getDisplay(this).setCurrent(canvas);
        // This outlasts the thread's turn.
        long start = System.currentTimeMillis();
        while (System.currentTimeMillis() - start < 30) {
            sum++;
        }
        System.out.println(shown ? "shown during set-up" : "set up before it was shown");
        Thread.sleep(100);
        System.out.println("shown " + shown);
    }

    private void timeTicks() {
        int irregular = 0;
        canvas.flushGraphics();
        long start = System.currentTimeMillis();
        long last = start;
        for (int step = 0; step < 50; step++) {
            for (int tick = 0; tick < 6; tick++) {
                canvas.flushGraphics();
            }
            long now = System.currentTimeMillis();
            irregular += now - last == 100 ? 0 : 1;
            last = now;
        }
        System.out.println("six ticks are " + (irregular == 0 ? "always" : "not always") + " 100 ms");
        System.out.println("300 ticks take 5 s: " + (Math.abs(last - start - 5000) <= 3));
    }

    private void timeSleeps() throws InterruptedException {
        long shortest = Long.MAX_VALUE;
        long start = System.currentTimeMillis();
        for (int i = 0; i < 100; i++) {
            long before = System.currentTimeMillis();
            Thread.sleep(20);
            shortest = Math.min(shortest, System.currentTimeMillis() - before);
        }
        long excess = System.currentTimeMillis() - start - 2000;
        System.out.println("the shortest sleep is " + shortest + " ms");
        System.out.println("sleeps are " + (excess < 5 ? "on time" : excess < 40 ? "a little late" : "far too late"));
    }

    private long timeWork(int bytesToAllocate) throws InterruptedException {
        Thread.sleep(1);
        long start = System.currentTimeMillis();
        byte[] buffer = new byte[bytesToAllocate];
        for (int i = 0; i < LONG_WORK; i++) {
            sum += i ^ buffer.length;
        }
        return System.currentTimeMillis() - start;
    }
}
