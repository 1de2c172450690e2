package probe;

/** The benchmark makes copies of this class, numbered from 00000. */
public class Blank {
    private static int made;

    public Blank() {
        made = next(made);
    }

    private static int next(int value) {
        return value + 1;
    }
}
