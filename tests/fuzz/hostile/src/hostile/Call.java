package hostile;

import java.io.IOException;
import java.io.InputStream;
import java.util.Vector;

/** One method of the class library. */
class Call {
    private static final int MAX_TRIES_OF_NATIVE = 12;

    final String label;
    boolean hasReturned;
    int timesStuck;
    private final String callerClass;
    private final int number;
    private Caller caller;

    private Call(String line) {
        int first = line.indexOf(' ');
        int second = line.indexOf(' ', first + 1);
        callerClass = line.substring(0, first);
        number = Integer.parseInt(line.substring(first + 1, second));
        label = line.substring(second + 1);
    }

    static Call[] readAll(String[] indexes, String wanted) throws IOException {
        Vector calls = new Vector();
        for (int i = 0; i < indexes.length; i++) {
            read(indexes[i], wanted, calls);
        }
        Call[] all = new Call[calls.size()];
        calls.copyInto(all);
        return all;
    }

    private static void read(String index, String wanted, Vector calls) throws IOException {
        InputStream in = new Pool().getClass().getResourceAsStream(index);
        byte[] bytes = new byte[in.available()];
        in.read(bytes);
        String text = new String(bytes);
        for (int start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            Call call = new Call(text.substring(start, end));
            if (call.label.indexOf(wanted) >= 0) {
                calls.addElement(call);
            }
        }
    }

    boolean isOfNative() {
        return label.startsWith("native ");
    }

    /** Most random arguments fail a native's first checks, so it is called until some get past them. */
    void make() {
        int triesLeft = isOfNative() ? MAX_TRIES_OF_NATIVE : 1;
        while (triesLeft > 0 && !tryOnce()) {
            triesLeft--;
        }
    }

    /** False if the call refused its arguments. */
    private boolean tryOnce() {
        try {
            if (caller == null) {
                caller = (Caller) Class.forName(callerClass).newInstance();
            }
            caller.call(number);
            hasReturned = true;
        } catch (OutOfMemoryError thrown) {
            Pool.makeRoom();
        } catch (Throwable thrown) {
            // The VM raises these for a C++ exception that no one meant, and for a native that was never bound.
            String name = thrown.getClass().getName();
            if (name.equals("java.lang.InternalError") || name.equals("java.lang.UnsatisfiedLinkError")
                    || isOfNative() && name.equals("java.lang.NoSuchMethodError")) {
                System.out.println("HOST FAULT in " + label + ": " + thrown);
            }
            return false;
        }
        return true;
    }
}
