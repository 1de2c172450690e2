/** Code that the interpreter fuses, entered and left in the middle. Each piece runs again once it has been fused. */
public final class Sequences {
    static final class Late {
        static int value = 40;

        static {
            Out.line("Late is initialised");
        }
    }

    static class Quiet {
        void nothing(long wide, Object object) {
        }
    }

    static final class Loud extends Quiet {
        void nothing(long wide, Object object) {
            Out.add(wide);
        }
    }

    private static int early = 2;

    private byte[][] grid = {{0, -1}, null, {}};
    private byte[] bytes = {-128, 127, 0};
    private int cursor;

    /** The second operand is worked out on two paths, which meet between a load and the mask that is fused with it. */
    private int masked(boolean fromArray, int index) {
        return (!fromArray ? index - 300 : bytes[index]) & 255;
    }

    /** The cursor has moved by the time that the load fails. */
    private int next() {
        return bytes[cursor++] & 255;
    }

    private int cell(int row, int column) {
        return grid[row][column] == 0 ? 10 : 20;
    }

    /** A restore takes the second read back to where it must initialise its class. */
    private static int sum() {
        return early + Late.value;
    }

    public static void main(String[] arguments) {
        Sequences object = new Sequences();
        for (int round = 0; round < 3; round++) {
            Out.add(sum());
            object.cursor = -1;
            for (int index = -1; index < 4; index++) {
                for (int which = 0; which < 5; which++) {
                    try {
                        Out.add(which < 2 ? object.masked(which == 0, index)
                                : which == 2 ? object.next() : object.cell(index, which - 3));
                    } catch (RuntimeException thrown) {
                        Out.add(thrown);
                    }
                }
                Out.line("cursor " + object.cursor);
            }
            if (round == 1) {
                object.bytes = null;
            }
        }
        for (int i = 0; i < Edges.INTS.length; i++) {
            for (int k = 0; k < Edges.INTS.length; k++) {
                int left = Edges.INTS[i];
                int right = Edges.INTS[k];
                Out.add((int) ((long) left * (long) right >> 16));
                Out.add(left + left * right / 7);
            }
            Out.line("fixed point " + i);
        }
        Quiet[] objects = {new Quiet(), new Loud(), null};
        for (int i = 0; i < 9; i++) {
            try {
                objects[i % 3].nothing(i, objects);
            } catch (NullPointerException thrown) {
                Out.add(thrown);
            }
        }
        Out.line("empty methods");
    }
}
