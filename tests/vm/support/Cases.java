/** Numbered pieces of code, each of which gives a value or throws. */
public abstract class Cases {
    protected static final Object NO_MORE = new Object();

    protected abstract Object run(int index) throws Exception;

    public final void print(String label) {
        for (int index = 0;; index++) {
            Object outcome = outcome(index);
            if (outcome == NO_MORE) {
                return;
            }
            Out.add(outcome);
            Out.line(label + " " + index);
        }
    }

    /** Each expected outcome is as Out shows it; an exception's package may be left out. */
    public final void check(String label, String[] expected) {
        for (int index = 0; index < expected.length; index++) {
            Object outcome = outcome(index);
            String name = Out.show(outcome);
            Check.equal(label + " " + index, expected[index],
                    outcome instanceof Throwable ? name.substring(name.lastIndexOf('.') + 1) : name);
        }
        Check.that(label + " has no further case", outcome(expected.length) == NO_MORE);
    }

    private Object outcome(int index) {
        try {
            return run(index);
        } catch (Throwable thrown) {
            return thrown;
        }
    }
}
