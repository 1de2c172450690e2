package checks;

import javax.microedition.midlet.MIDlet;

/** Expected values are from the API's documentation. */
public class Checks extends MIDlet {
    private static int failures;

    protected void startApp() {
        try {
            Defaults.run();
            Accessors.run();
            Refusals.run();
            Peers.run();
            Targets.run();
            SlowScenes.run();
            System.out.println(failures == 0 ? "all M3G checks passed" : failures + " failed");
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

    static void checkNear(float[] actual, float[] expected) {
        for (int i = 0; i < expected.length; i++) {
            check(Math.abs(actual[i] - expected[i]) < 1e-4f);
        }
    }
}
