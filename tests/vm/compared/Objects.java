import java.io.IOException;

/** Fields, dispatch, casts and Class. */
public final class Objects extends Cases {
    private Shape absentShape;
    private Named absentNamed;

    interface Named {
        String name();
    }

    interface Sized extends Named {
        int size();
    }

    static abstract class Shape implements Sized {
        static String kind = "shape";
        String label = "shape";
        final String early = name();

        static String describe() {
            return "static shape";
        }

        private String secret() {
            return "shape's";
        }

        String reveal() {
            return secret() + size();
        }

        public int size() {
            return 1;
        }
    }

    static class Square extends Shape {
        String label = "square";

        static String describe() {
            return "static square";
        }

        String secret() {
            return "square's";
        }

        public String name() {
            return "name " + label;
        }
    }

    static class Tile extends Square {
        public int size() {
            return super.size() + 10;
        }
    }

    static class Label {
        public String name() {
            return "inherited, not declared";
        }
    }

    static class NamedLabel extends Label implements Named {}

    static class Visitor extends other.Elsewhere {
        String hidden() {
            return "Visitor.hidden";
        }

        protected String guarded() {
            return "Visitor " + super.guarded() + inherited;
        }
    }

    static class Fields {
        static boolean staticTruth;
        static byte staticByte;
        static char staticChar;
        static short staticShort;
        static float staticFloat;
        static double staticDouble;
        boolean truth;
        byte tiny;
        long large;
        char character;
        Object reference;
        short small;
        double real;
        float single;

        void fill(int seed) {
            staticTruth = truth = seed != 0;
            staticByte = tiny = (byte) seed;
            staticChar = character = (char) seed;
            staticShort = small = (short) seed;
            staticFloat = single = seed / 3f;
            staticDouble = real = seed / 7d;
            large = (long) seed << 31;
            reference = String.valueOf(seed);
        }

        void print() {
            Out.add(truth + " " + tiny + " " + large + " " + character + " " + reference + " " + small);
            Out.add(staticTruth + " " + staticByte + " " + staticChar + " " + staticShort);
            Out.add(real + staticDouble);
            Out.add(single + staticFloat);
            Out.line("fields");
        }
    }

    public static class Throwing {
        public Throwing() throws IOException {
            throw new IOException();
        }
    }

    public static class Closed {
        private Closed() {
        }
    }

    public static class NeedsArgument {
        public NeedsArgument(int unused) {
        }
    }

    class Inner {
        Object outer() {
            return Objects.this;
        }
    }

    public static void main(String[] arguments) {
        Fields fields = new Fields();
        fields.print();
        fields.fill(-40001);
        fields.print();
        dispatch();
        classes();
        new Objects().print("case");
    }

    static void dispatch() {
        Tile tile = new Tile();
        Shape shape = tile;
        Out.add(shape.label + tile.label + shape.early + shape.name() + shape.reveal() + tile.secret());
        Out.add(Tile.describe() + Shape.describe() + Tile.kind);
        Out.add(new Visitor().callBoth() + new Visitor().hidden());
        final int captured = 42;
        Named[] all = {
                tile, new NamedLabel(), new Square(), new Named(){public String name(){return "anonymous " + captured;
    }
}
}
;
for (int i = 0; i < 2 * all.length; i++) {
    Named named = all[i % all.length];
    Out.add(named.name() + (named instanceof Sized ? ((Sized) named).size() : 0) + named.equals(tile));
}
Out.line("dispatch");
}

static void classes() {
    Class[] types = {
            Object.class, Named.class, Sized.class, Shape.class, Tile.class, Tile[].class, Named[].class, int[].class};
    for (int i = 0; i < types.length; i++) {
        for (int j = 0; j < types.length; j++) {
            Out.add(types[i].isAssignableFrom(types[j]));
        }
        Out.add(types[i].isInterface() + " " + types[i].isInstance(new Tile()) + " " + types[i].isInstance(null));
        Out.line(types[i].toString());
    }
    Object plain = new Object();
    int hash = plain.hashCode();
    System.gc();
    Out.add(hash == System.identityHashCode(plain) && System.identityHashCode(null) == 0);
    Out.add(plain.toString().equals("java.lang.Object@" + Integer.toHexString(hash)));
    Out.add(new Tile().getClass() == types[4]);
    Out.line("identity");
}

protected Object run(int index) throws Exception {
    Object square = new Square();
    switch (index) {
    case 0: return absentShape.label;
    case 1: return absentShape.label = "";
    case 2: return absentShape.reveal();
    case 3: return absentNamed.name();
    case 4: return ((Tile) square).name();
    case 5: return "" + (Runnable) square;
    case 6: return "" + (Tile) absentNamed;
    case 7: return "" + (new Inner().outer() == this);
    case 8: return Class.forName("no.such.Type");
    case 9: return Class.forName("java/lang/String");
    case 10: return Class.forName("[[Ljava.lang.String;");
    case 11: return Class.forName("[I");
    case 12: return Class.forName("[Lno.Such;");
    case 13: return Class.forName("");
    case 14: return Class.forName("int");
    case 15: return Class.forName(null);
    case 16: return Class.forName("java.util.Vector").newInstance();
    case 17: return Named.class.newInstance();
    case 18: return Shape.class.newInstance();
    case 19: return int[].class.newInstance();
    case 20: return Throwing.class.newInstance();
    case 21: return Closed.class.newInstance();
    case 22: return NeedsArgument.class.newInstance();
    case 23: return "" + Named.class.isAssignableFrom(null);
    default: return NO_MORE;
    }
}
}
