package conformance;

import java.io.IOException;
import javax.bluetooth.BluetoothConnectionException;
import javax.microedition.io.Connector;

/** Assertions. The expected values throughout are those of JSR-82 1.1, the Bluetooth Core and IrOBEX 1.2. */
class Check {
    /** A call that must throw. Making one runs it, so it can use only static fields of the class around it. */
    abstract static class Throws {
        Throws(String name) {
            Exception thrown = null;
            try {
                attempt();
            } catch (Exception e) {
                thrown = e;
            }
            same(name, nameOf(thrown));
        }

        abstract void attempt() throws Exception;
    }

    static final String ARGUMENT = "IllegalArgumentException";
    static final String NULL = "NullPointerException";
    static final String IO = "IOException";

    static String nameOf(Throwable thrown) {
        String name = thrown == null ? "nothing" : thrown.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The status with which a connection is refused. */
    static int refusalOf(String url) throws IOException {
        try {
            Connector.open(url);
        } catch (BluetoothConnectionException e) {
            return e.getStatus();
        }
        throw new Error(url + " was not refused");
    }

    static void same(Object expected, Object found) {
        if (expected == null ? found != null : !expected.equals(found)) {
            throw new Error("expected " + expected + " but found " + found);
        }
    }

    static void same(long expected, long found) {
        same(new Long(expected), new Long(found));
    }

    static void holds(boolean condition) {
        same(Boolean.TRUE, new Boolean(condition));
    }

    static void sameBytes(byte[] expected, byte[] found) {
        same(expected.length, found.length);
        for (int i = 0; i < expected.length; i++) {
            if (expected[i] != found[i]) {
                throw new Error("byte " + i + " is " + found[i] + ", not " + expected[i]);
            }
        }
    }

    /** Bytes with no short period, so that a lost or repeated block shows. */
    static byte[] pattern(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (i * 31 + i / 251);
        }
        return bytes;
    }

    static byte[] hex(String digits) {
        byte[] bytes = new byte[digits.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(digits.substring(2 * i, 2 * i + 2), 16);
        }
        return bytes;
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new Error(e.toString());
        }
    }
}
