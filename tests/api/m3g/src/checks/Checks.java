package checks;

/** Expected values are from the API's documentation. */
public class Checks extends testing.Checks {
    protected void runChecks() throws Exception {
        Defaults.checkAll();
        Accessors.checkAll();
        Refusals.checkAll();
        Peers.checkAll();
        Targets.checkAll();
        SlowScenes.checkAll();
    }

    static void check(boolean condition) {
        holds(condition);
    }

    static void checkNear(float[] actual, float[] expected) {
        for (int i = 0; i < expected.length; i++) {
            check(Math.abs(actual[i] - expected[i]) < 1e-4f);
        }
    }
}
