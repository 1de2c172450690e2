package checks;

/** Expected values are from the API's documentation, or worked out by hand. */
public class Checks extends testing.Checks {
    protected void runChecks() throws Exception {
        Maths.checkAll();
        Refusals.checkAll();
        Drawing.checkAll();
    }

    static void check(boolean condition) {
        holds(condition);
    }
}
