package other;

/** A superclass in another package, whose package-private method no test class can override. */
public class Elsewhere {
    protected int inherited = 7;

    String hidden() {
        return "Elsewhere.hidden";
    }

    protected String guarded() {
        return "Elsewhere.guarded";
    }

    public String callBoth() {
        return hidden() + " " + guarded();
    }
}
