package conformance;

import java.io.IOException;
import javax.bluetooth.BluetoothConnectionException;
import javax.microedition.io.Connector;
import testing.Assertions;

/** The expected values throughout are those of JSR-82 1.1, the Bluetooth Core and IrOBEX 1.2. */
class Check extends Assertions {
    static final String ARGUMENT = "IllegalArgumentException";
    static final String NULL = "NullPointerException";
    static final String IO = "IOException";

    /** The status with which a connection is refused. */
    static int refusalOf(String url) throws IOException {
        try {
            Connector.open(url);
        } catch (BluetoothConnectionException e) {
            return e.getStatus();
        }
        throw new Error(url + " was not refused");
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
