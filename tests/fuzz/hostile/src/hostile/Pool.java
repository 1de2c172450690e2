package hostile;

import com.mascotcapsule.micro3d.v3.Graphics3D;
import java.io.IOException;
import java.util.Hashtable;
import java.util.Random;
import java.util.Vector;
import javax.microedition.midlet.MIDlet;

/** Hands out arguments: mostly plausible ones, so that calls get deep, and often the worst that there are. */
public class Pool {
    private static final int MAX_OF_A_CLASS = 6;
    private static final int[] EXTREMES = {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -65536, -256, -2, -1, 255, 256,
        4096, 32767, 65535, 65536, 1 << 24, 1 << 30, Integer.MAX_VALUE - 1, Integer.MAX_VALUE};
    private static final double[] ODD_REALS = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, -0.0,
        Float.MAX_VALUE, -Float.MAX_VALUE, Float.MIN_VALUE, Double.MAX_VALUE, 1e10, -1e10, 1e-20};
    private static final int[] LENGTHS = {0, 1, 2, 3, 4, 16, 64, 1024, 1024, 4096};

    private static final Random RANDOM = new Random();
    private static final Hashtable BY_CLASS = new Hashtable();
    /** Class.forName hides the classes of other makers than the handset's. */
    private static final Hashtable KNOWN_CLASSES = new Hashtable();
    private static final Hashtable FITTING = new Hashtable();
    private static final Vector STARTERS = new Vector();
    private static final Vector CLASSES = new Vector();
    private static final Vector UNCONSTRUCTED = new Vector();
    private static final int[] RESULTS = new int[16];

    static void fill(MIDlet midlet, long seed) throws IOException {
        RANDOM.setSeed(seed);
        Starters.addAll(midlet);
        startAfresh();
    }

    private static void startAfresh() {
        BY_CLASS.clear();
        FITTING.clear();
        CLASSES.removeAllElements();
        for (int i = 0; i < STARTERS.size(); i++) {
            keep(STARTERS.elementAt(i));
        }
    }

    /** Goes back to the starters if huge results have filled the heap, since then no call would get anywhere. */
    static void makeRoom() {
        try {
            new Vector(8 << 20).size();
        } catch (OutOfMemoryError e) {
            startAfresh();
        }
    }

    private static int below(int bound) {
        return RANDOM.nextInt(bound);
    }

    static void shuffle(Object[] objects) {
        for (int i = objects.length - 1; i > 0; i--) {
            int other = below(i + 1);
            Object moved = objects[other];
            objects[other] = objects[i];
            objects[i] = moved;
        }
    }

    private static Object anyOf(Vector objects) {
        return objects.isEmpty() ? null : objects.elementAt(below(objects.size()));
    }

    public static int nextI() {
        switch (below(16)) {
        case 0:
        case 1:
            return EXTREMES[below(EXTREMES.length)];
        case 2:
            return RESULTS[below(RESULTS.length)];
        case 3:
        case 4:
            return Starters.CONSTANTS[below(Starters.CONSTANTS.length)];
        case 5:
            return below(300) - 20;
        case 6:
        case 7:
        case 8:
        case 9:
            return 0;
        default:
            return below(2) == 0 ? below(5) : 1 << below(5);
        }
    }

    /** A phone has some hundreds of native objects, and most of the lowest handles stay in use. */
    public static int nextHandle() {
        return below(4) == 0 ? nextI() : below(200);
    }

    public static long nextJ() {
        return below(8) == 0 ? Long.MAX_VALUE + below(2) : nextI();
    }

    public static double nextD() {
        return below(6) == 0 ? ODD_REALS[below(ODD_REALS.length)] : nextI() * (below(2) == 0 ? 1 : 0.25);
    }

    public static float nextF() {
        return (float) nextD();
    }

    public static boolean nextZ() {
        return below(2) == 0;
    }

    public static byte nextB() {
        return (byte) nextI();
    }

    public static char nextC() {
        return (char) nextI();
    }

    public static short nextS() {
        return (short) nextI();
    }

    public static Object object(String typeName) throws ClassNotFoundException {
        int choice = below(32);
        if (choice < 2) {
            return choice == 0 ? null : anyOf((Vector) BY_CLASS.get(anyOf(CLASSES)));
        }
        if (typeName.equals("java.lang.String") && choice > 26) {
            // The names by which natives know this round's record store and file.
            return (nextZ() ? "round" : "C/round") + Perishables.round;
        }
        if (typeName.equals("java.lang.String") && choice > 8) {
            return Starters.TEXTS[below(Starters.TEXTS.length)];
        }
        if (typeName.equals("[B") && choice < 6) {
            return Starters.FILES[below(Starters.FILES.length)];
        }
        if (typeName.length() == 2 && (choice > 8 || !typeName.equals("[B"))) {
            return newArray(typeName.charAt(1), LENGTHS[below(LENGTHS.length)]);
        }
        Class type = KNOWN_CLASSES.containsKey(typeName) ? (Class) KNOWN_CLASSES.get(typeName)
                : Class.forName(typeName);
        for (int i = 0; choice == 2 && i < UNCONSTRUCTED.size(); i++) {
            if (type.isInstance(UNCONSTRUCTED.elementAt(i))) {
                return UNCONSTRUCTED.elementAt(i);
            }
        }
        Object fitting = anyOf(classesThatFit(type));
        if (fitting == null && type.isArray()) {
            // Nothing checks the class of an array of objects, so this one does for all.
            Object[] elements = new Object[below(4)];
            for (int i = 0; i < elements.length; i++) {
                elements[i] = object(typeName.charAt(1) == 'L' ? typeName.substring(2, typeName.length() - 1)
                        : typeName.substring(1));
            }
            return elements;
        }
        if (fitting == null) {
            return null;
        }
        Vector kept = (Vector) BY_CLASS.get(fitting);
        return nextZ() ? kept.lastElement() : anyOf(kept);
    }

    private static Vector classesThatFit(Class type) {
        Vector fitting = (Vector) FITTING.get(type);
        if (fitting == null) {
            FITTING.put(type, fitting = new Vector());
            for (int i = 0; i < CLASSES.size(); i++) {
                if (type.isAssignableFrom((Class) CLASSES.elementAt(i))) {
                    fitting.addElement(CLASSES.elementAt(i));
                }
            }
        }
        return fitting;
    }

    private static Object newArray(char element, int length) {
        int filled = Math.min(length, 16);
        switch (element) {
        case 'B':
            byte[] bytes = new byte[length];
            for (int i = 0; i < filled; i++) {
                bytes[i] = nextB();
            }
            return bytes;
        case 'S':
            short[] shorts = new short[length];
            for (int i = 0; i < filled; i++) {
                shorts[i] = nextS();
            }
            return shorts;
        case 'I':
            int[] ints = new int[length];
            int least = below(2) * 3;
            for (int i = 0; i < filled; i++) {
                ints[i] = nextI() | least;
            }
            if (length >= 16 && nextZ()) {
                // Mascot Capsule's drawing natives get nowhere without a command list.
                ints[0] = Graphics3D.COMMAND_LIST_VERSION_1_0;
                ints[1 + below(2) * below(8)] = Graphics3D.COMMAND_END;
            }
            return ints;
        case 'F':
            float[] floats = new float[length];
            for (int i = 0; i < filled; i++) {
                floats[i] = nextF();
            }
            return floats;
        case 'C':
            return new char[length];
        case 'Z':
            return new boolean[length];
        case 'J':
            return new long[length];
        default:
            return new double[length];
        }
    }

    static void addStarter(Object object) {
        STARTERS.addElement(object);
    }

    public static void keep(int result) {
        RESULTS[below(RESULTS.length)] = result;
    }

    /** The first object of each class stays, so that the starters are never lost. */
    public static void keep(Object object) {
        if (object == null || object instanceof Thread && ((Thread) object).isAlive()) {
            return;
        }
        Vector kept = (Vector) BY_CLASS.get(object.getClass());
        if (kept == null) {
            BY_CLASS.put(object.getClass(), kept = new Vector());
            CLASSES.addElement(object.getClass());
            KNOWN_CLASSES.put(object.getClass().getName(), object.getClass());
            FITTING.clear();
        }
        if (kept.size() == MAX_OF_A_CLASS) {
            kept.removeElementAt(1 + below(MAX_OF_A_CLASS - 1));
        }
        kept.addElement(object);
    }

    public static void keepUnconstructed(Object object) {
        UNCONSTRUCTED.insertElementAt(object, below(UNCONSTRUCTED.size() + 1));
        UNCONSTRUCTED.setSize(Math.min(UNCONSTRUCTED.size(), 500));
    }
}
