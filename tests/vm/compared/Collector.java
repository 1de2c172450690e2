import java.lang.ref.WeakReference;
import java.util.Hashtable;

public final class Collector {
    static Object held;

    static final class Node {
        Node left;
        long weight;
        Node right;

        Node(int depth) {
            weight = depth * 0x100000001L;
            if (depth > 0) {
                left = new Node(depth - 1);
                right = new Node(depth - 1);
            }
        }

        long sum() {
            return left == null ? 1 : weight + left.sum() + right.sum();
        }
    }

    public static void main(String[] arguments) {
        weakReferences();
        Node tree = new Node(7);
        Hashtable byIdentity = new Hashtable();
        byIdentity.put(tree.left, "left");
        String interned = new String(new char[] {'o', 'd', 'd'}).intern();
        // Far more than any heap here holds at once.
        for (int i = 0; i < 1000; i++) {
            held = new int[100000];
        }
        Out.add(tree.sum());
        Out.add(byIdentity.get(tree.left));
        Out.add(interned == "od".concat("d").intern());
        Out.line("survivors");
        longChain();
        Runtime runtime = Runtime.getRuntime();
        Out.add(runtime.freeMemory() > 0 && runtime.freeMemory() <= runtime.totalMemory());
        Out.line("memory");
    }

    static WeakReference toCycle() {
        Node node = new Node(1);
        node.left.left = node;
        return new WeakReference(node);
    }

    static void weakReferences() {
        held = new Node(0);
        WeakReference toHeld = new WeakReference(held);
        WeakReference cleared = new WeakReference(held);
        WeakReference toGarbage = toCycle();
        cleared.clear();
        System.gc();
        Out.add(toHeld.get() == held);
        Out.add(cleared.get());
        Out.add(toGarbage.get());
        held = null;
        System.gc();
        Out.add(toHeld.get());
        Out.add(new WeakReference(null).get());
        Out.line("weak");
    }

    static void longChain() {
        Object[] chain = null;
        for (int i = 0; i < 3000; i++) {
            chain = new Object[] {chain};
        }
        System.gc();
        int length = 0;
        for (; chain != null; chain = (Object[]) chain[0]) {
            length++;
        }
        Out.add(length);
        Out.line("chain");
    }
}
