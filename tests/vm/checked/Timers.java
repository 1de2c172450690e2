import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;

/** Virtual time makes a timer's schedule exact. */
public final class Timers extends Cases {
    private static final StringBuffer RUNS = new StringBuffer();
    private static long start;

    /** Notes each run, in tenths of a second. */
    static class Task extends TimerTask {
        private final String name;
        private long firstRunTakes;

        Task(String name, long firstRunTakes) {
            this.name = name;
            this.firstRunTakes = firstRunTakes;
        }

        public void run() {
            RUNS.append(name).append((System.currentTimeMillis() - start) / 100);
            pause(firstRunTakes);
            firstRunTakes = 0;
        }
    }

    public static void main(String[] arguments) {
        Timer timer = begin();
        Task cancelled = new Task("x", 0);
        Task once = new Task("b", 0);
        timer.schedule(once, new Date(start + 300));
        timer.schedule(new Task("c", 0), new Date(start + 300));
        timer.schedule(cancelled, 200);
        timer.schedule(new Task("a", 0), 100);
        Check.that("cancel prevents a run", cancelled.cancel() && !cancelled.cancel());
        pause(450);
        Check.that("nothing left to cancel", !once.cancel());
        Check.equal("scheduled time", start + 300, once.scheduledExecutionTime());
        Check.equal("an idle timer has no thread", 1, Thread.activeCount());
        timer.schedule(new Task("d", 0), 100);
        end("order", "a1b3c3d5", timer);

        timer = begin();
        timer.schedule(new Task("d", 500), 0, 200);
        end("fixed delay", "d0d5d7d9", timer);

        timer = begin();
        timer.scheduleAtFixedRate(new Task("r", 500), 0, 200);
        end("fixed rate", "r0r5r5r6r8", timer);

        timer = begin();
        timer.schedule(new Task("f", 0) {
            public void run() {
                super.run();
                throw new IllegalStateException("thrown on purpose");
            }
        }, 100, 100);
        timer.schedule(new Task("g", 0), 200, 400);
        end("a failure ends only its task", "f1g2g6", timer);

        new Timers().check("refusal", new String[] {"IllegalArgumentException", "IllegalArgumentException",
            "IllegalArgumentException", "IllegalStateException", "IllegalStateException", "IllegalStateException"});
        Check.done();
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Check.fail("interrupted");
        }
    }

    static Timer begin() {
        RUNS.setLength(0);
        start = System.currentTimeMillis();
        return new Timer();
    }

    static void end(String what, String expected, Timer timer) {
        pause(start + 950 - System.currentTimeMillis());
        timer.cancel();
        pause(500);
        Check.equal(what, expected, RUNS);
    }

    protected Object run(int index) {
        Timer timer = new Timer();
        Task task = new Task("", 0);
        switch (index) {
        case 0: timer.schedule(task, -1); break;
        case 1: timer.schedule(task, 0, 0); break;
        case 2: timer.schedule(task, Long.MAX_VALUE); break;
        case 3: timer.schedule(task, 1); timer.schedule(task, 1); break;
        case 4: task.cancel(); timer.schedule(task, 1); break;
        case 5: timer.cancel(); timer.schedule(task, 1); break;
        default: return NO_MORE;
        }
        return "scheduled";
    }
}
