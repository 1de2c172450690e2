package softkey.io.sms;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.wireless.messaging.Message;
import javax.wireless.messaging.MessageConnection;
import javax.wireless.messaging.MessageListener;
import softkey.io.Delay;
import softkey.io.Url;

/** Sending succeeds and is logged, so that games get past activation. Nothing leaves, and nothing ever arrives. */
public final class SmsConnection implements MessageConnection {
    private static final int MAX_SEGMENTS = 10;
    private static final int SEGMENT_BYTES = 140;
    private static final int PORT_HEADER_BYTES = 6;
    private static final int CONCATENATION_HEADER_BYTES = 6;
    // GSM 03.38: the letters that take seven bits beside most of ASCII, and those that take fourteen.
    private static final String GSM_LETTERS = "\n\r£¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ¤¡ÄÖÑÜ§¿äöñüà";
    private static final String GSM_ESCAPED = "\f^{}\\[~]|€";

    private final Url url;
    private boolean closed;

    public SmsConnection(Url url) {
        if (url.host.length() == 0 && url.port < 0) {
            throw new IllegalArgumentException("No number or port in " + url.text);
        }
        this.url = url;
    }

    public Message newMessage(String type) {
        return newMessage(type, isServer() ? null : url.text);
    }

    public Message newMessage(String type, String address) {
        if (!TEXT_MESSAGE.equals(type) && !BINARY_MESSAGE.equals(type)) {
            throw new IllegalArgumentException("Unknown message type " + type);
        }
        Message message = TEXT_MESSAGE.equals(type) ? (Message) new Sms.Text() : new Sms.Binary();
        message.setAddress(address);
        return message;
    }

    public void send(Message message) throws IOException {
        requireOpen();
        Url to = new Url(message.getAddress());
        if (url.scheme.equals("cbs")) {
            throw new IOException("Cell broadcasts can only be received");
        }
        if (to.host.length() == 0 || numberOfSegments(message) == 0) {
            throw new IllegalArgumentException("The message has no number, or is too long");
        }
        Outbox.send(to.authority(), message.toString());
        Delay.forRadio();
    }

    public synchronized Message receive() throws IOException {
        requireServer();
        try {
            while (!closed) {
                wait();
            }
        } catch (InterruptedException e) {
            throw new InterruptedIOException("Interrupted");
        }
        throw new InterruptedIOException("Connection closed");
    }

    public void setMessageListener(MessageListener listener) throws IOException {
        requireServer();
    }

    public int numberOfSegments(Message message) {
        if (!(message instanceof Sms)) {
            return 0;
        }
        int units;
        int bitsPerUnit = 8;
        if (message instanceof Sms.Text) {
            String text = message.toString();
            units = septets(text);
            bitsPerUnit = units < 0 ? 16 : 7;
            units = units < 0 ? text.length() : units;
        } else {
            byte[] data = ((Sms.Binary) message).getPayloadData();
            units = data == null ? 0 : data.length;
        }
        String address = message.getAddress();
        boolean hasPort = address != null && address.lastIndexOf(':') > address.indexOf(':');
        if (units <= capacity(hasPort ? PORT_HEADER_BYTES : 0, bitsPerUnit)) {
            return 1;
        }
        int each = capacity((hasPort ? PORT_HEADER_BYTES : 0) + CONCATENATION_HEADER_BYTES, bitsPerUnit);
        int segments = (units + each - 1) / each;
        return segments > MAX_SEGMENTS ? 0 : segments;
    }

    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** Headers are preceded by a byte that gives their length. */
    private static int capacity(int headerBytes, int bitsPerUnit) {
        return (SEGMENT_BYTES - (headerBytes == 0 ? 0 : headerBytes + 1)) * 8 / bitsPerUnit;
    }

    /** Or -1, if the text needs UCS-2. */
    private static int septets(String text) {
        int count = text.length();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (GSM_ESCAPED.indexOf(next) >= 0) {
                count++;
            } else if ((next < ' ' || next > 'z' || next == '`') && GSM_LETTERS.indexOf(next) < 0) {
                return -1;
            }
        }
        return count;
    }

    private boolean isServer() {
        return url.host.length() == 0;
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("Connection closed");
        }
    }

    private void requireServer() throws IOException {
        requireOpen();
        if (!isServer()) {
            throw new IOException("A client connection cannot receive");
        }
    }
}
