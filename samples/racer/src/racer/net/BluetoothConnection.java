package racer.net;

import java.io.IOException;
import java.util.Vector;
import javax.microedition.io.Connection;

/** A link to one other phone, and the thread that opens it and then receives from it. */
public final class BluetoothConnection implements Runnable {
    /** Dials, or waits for a call. */
    public interface Opener {
        Connection open() throws IOException;
    }

    /** Called on the connection's own thread. */
    public interface Receiver {
        void connected(BluetoothConnection connection);

        void received(BluetoothConnection connection, byte[] message) throws IOException;

        /** Not called after close(). */
        void lost(BluetoothConnection connection);
    }

    private final Opener opener;
    private final Receiver receiver;
    private final Vector outbox = new Vector();
    private volatile Link link;
    private volatile boolean closed;
    private volatile long lastHeard;
    private boolean sending;

    public BluetoothConnection(Opener opener, Receiver receiver) {
        this.opener = opener;
        this.receiver = receiver;
        new Thread(this).start();
    }

    public void run() {
        try {
            link = Link.over(opener.open());
            lastHeard = System.currentTimeMillis();
            receiver.connected(this);
            while (!closed) {
                byte[] message = link.receive();
                lastHeard = System.currentTimeMillis();
                receiver.received(this, message);
            }
        } catch (Exception fault) {
            // Besides IOException: a refused permission, or a message that makes no sense.
            if (!closed) {
                System.out.println("link lost: " + fault);
                receiver.lost(this);
            }
        }
        close();
    }

    /** Never blocks, so it is safe while the game is locked. */
    public void queue(byte[] message) {
        outbox.addElement(message);
    }

    /** Sends what is queued, unless another thread is already doing so. */
    public void flush() {
        try {
            for (byte[] message = takeTurn(false); message != null; message = takeTurn(true)) {
                link.send(message);
            }
        } catch (IOException broken) {
            // The receiving thread meets the same fault, and reports it.
            outbox.removeAllElements();
            takeTurn(true);
        }
    }

    public long lastHeard() {
        return lastHeard;
    }

    public int shortReads() {
        return link == null ? 0 : link.shortReads;
    }

    public void close() {
        closed = true;
        try {
            if (link != null) {
                link.close();
            }
        } catch (IOException alreadyBroken) {
            // Nothing is left to close.
        }
    }

    private synchronized byte[] takeTurn(boolean alreadySending) {
        if (sending && !alreadySending) {
            return null;
        }
        sending = link != null && !closed && !outbox.isEmpty();
        if (!sending) {
            return null;
        }
        byte[] message = (byte[]) outbox.elementAt(0);
        outbox.removeElementAt(0);
        return message;
    }
}
