package checks;

import javax.microedition.midlet.MIDlet;

/** Expected values are from the API's documentation, or worked out by hand. */
public class Checks extends MIDlet {
    private static int failures;

    protected void startApp() {
        try {
            Maths.run();
            Refusals.run();
            Drawing.run();
            System.out.println(failures == 0 ? "all Mascot Capsule checks passed" : failures + " failed");
        } catch (Exception e) {
            e.printStackTrace();
        }
        notifyDestroyed();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    static void check(boolean condition) {
        if (!condition) {
            failures++;
            new Exception("a check failed").printStackTrace();
        }
    }
}
