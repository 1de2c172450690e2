import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Random;
import java.util.Stack;
import java.util.Vector;

public final class Collections extends Cases {
    public static void main(String[] arguments) {
        Random random = new Random(2009);
        Out.add(random.nextInt() + " " + random.nextLong() + " " + random.nextInt(64) + " "
                + random.nextInt(0x60000000));
        Out.add(random.nextFloat());
        Out.add(random.nextDouble());
        Out.line("random");
        vectors(random);
        tables(random);
        new Collections().print("case");
    }

    static void vectors(Random random) {
        Vector vector = new Vector(1, 3);
        for (int step = 0; step < 150; step++) {
            Object item = step % 9 == 0 ? null : new Integer(random.nextInt(6));
            int index = random.nextInt(vector.size() + 3) - 1;
            try {
                switch (random.nextInt(9)) {
                case 0: vector.insertElementAt(item, index); break;
                case 1: vector.removeElementAt(index); break;
                case 2: vector.setElementAt(item, index); break;
                case 3: Out.add(vector.removeElement(item)); break;
                case 4: Out.add(vector.elementAt(index)); break;
                case 5: vector.setSize(index + 1); break;
                case 6: vector.trimToSize(); break;
                default: vector.addElement(item); break;
                }
            } catch (RuntimeException e) {
                Out.add(e);
            }
            Out.add(vector + " " + vector.capacity() + " " + vector.indexOf(item) + " " + vector.lastIndexOf(item));
            Out.line("vector");
        }
    }

    /** OpenJDK's Hashtable still has the order that phones had. */
    static void tables(Random random) {
        Hashtable table = new Hashtable();
        for (int step = 0; step < 200; step++) {
            int number = random.nextInt(60) - 20;
            Object key = number % 2 == 0 ? (Object) new Integer(number) : "key" + number;
            Out.add(step % 4 == 0 ? table.remove(key) : table.put(key, new Integer(step)));
            Out.add(table.containsKey("key7") + " " + table.get(new Integer(4)) + " " + table.contains(new Integer(5)));
            if (step % 10 == 0) {
                Out.add(table.size() + " " + table);
                Out.line("table");
            }
        }
        for (Enumeration keys = table.keys(); keys.hasMoreElements();) {
            Out.add(table.remove(keys.nextElement()));
        }
        Out.add(table.isEmpty());
        Out.line("emptied while enumerating");
    }

    protected Object run(int index) {
        Stack stack = new Stack();
        stack.push("bottom");
        stack.push("top");
        Object[] copy = new Object[3];
        switch (index) {
        case 0: return stack.search("bottom") + " " + stack.search("none") + stack.peek() + stack.pop() + stack.empty();
        case 1: return new Stack().pop();
        case 2: return new Vector().firstElement();
        case 3: return new Vector().lastElement();
        case 4: return new Vector().elements().nextElement();
        case 5: return new Vector(-1);
        case 6: stack.copyInto(copy); return "" + copy[0] + copy[1] + copy[2];
        case 7: stack.copyInto(new Object[1]); return "";
        case 8: return "" + stack.lastIndexOf("top", 2);
        case 9:
            stack.removeAllElements();
            stack.setSize(1);
            return stack;
        case 10: stack.ensureCapacity(11); return "" + stack.capacity();
        case 11: return new Hashtable().put(null, "");
        case 12: return new Hashtable().put("", null);
        case 13: return new Hashtable(0).get(null);
        case 14: return new Hashtable().elements().nextElement();
        case 15: return new Hashtable(-1);
        case 16: return "" + new Random().nextInt(0);
        default: return NO_MORE;
        }
    }
}
