package conformance;

import java.io.IOException;
import java.util.Random;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnectionNotifier;

/**
 * Relays between an ObexVictim's client and its server, and damages packets in both directions. The attributes
 * Damaged-Packets and Seed say how many and which.
 */
public final class ObexVandal extends Suite {
    private static final int PREFIX = 3;
    private static final int PATIENCE_MILLIS = 200;
    /** An undamaged conversation has 9. */
    private static final int MOST_EXCHANGES = 100;
    private static final int[] CODES = {0x02, 0x03, 0x80, 0x81, 0x82, 0x83, 0x85, 0x90, 0xA0, 0xC1, 0xFF};
    private static final int[] SIZED_HEADERS = {0x01, 0x42, 0x44, 0x46, 0x48, 0x49, 0x4D, 0x4E};

    private Random random;
    private int damaged;

    void perform() throws Exception {
        int wanted = Integer.parseInt(getAppProperty("Damaged-Packets"));
        random = new Random(Long.parseLong(getAppProperty("Seed")));
        String serverUrl = "btspp" + Finder.awaitService(OBEX).substring("btgoep".length());
        StreamConnectionNotifier notifier = (StreamConnectionNotifier) Connector.open("btspp://localhost:" + SERIAL);

        Check.same(9, relay(new Line(notifier.acceptAndOpen()), new Line(serverUrl), 0));
        floodClient(new Line(notifier.acceptAndOpen()), new Line(serverUrl));
        overfillServersAnswer(new Line(serverUrl));
        while (damaged < wanted) {
            relay(new Line(notifier.acceptAndOpen()), new Line(serverUrl), 5 + random.nextInt(30));
        }
        // The client has come through the last of them too.
        notifier.acceptAndOpen();
        System.out.println("survived " + damaged + " damaged packets");
    }

    /** Until either end hangs up or waits for more. Returns the number of exchanges. */
    private int relay(Line client, Line server, int percent) throws IOException {
        int exchanges = 0;
        while (pass(client, server, percent) && pass(server, client, percent)) {
            Check.holds(++exchanges < MOST_EXCHANGES);
        }
        client.close();
        server.close();
        return exchanges;
    }

    private boolean pass(Line from, Line to, int percent) {
        byte[] packet = receive(from);
        if (packet != null && random.nextInt(100) < percent) {
            damaged++;
            do {
                packet = damage(packet);
            } while (random.nextInt(3) == 0);
        }
        return packet != null && send(to, packet);
    }

    /** A client that is sent a body without end, and reads none of it, must give up. */
    private static void floodClient(Line client, Line server) throws IOException {
        // CONNECT and SETPATH are answered in earnest.
        for (int i = 0; i < 2; i++) {
            server.send(receive(client));
            client.send(receive(server));
        }
        byte[] more = withHeader(Check.hex("900003"), 0x48, new byte[60000]);
        for (int sent = 0; receive(client) != null && send(client, more); sent += more.length) {
            Check.holds(sent < 20 << 20);
        }
        client.close();
        server.close();
    }

    /** The response to this challenge fits in no packet, so the server can never finish sending it. */
    private static void overfillServersAnswer(Line server) throws IOException {
        byte[] challenge = new byte[2 + 255];
        challenge[1] = (byte) 255;
        server.send(Check.hex("800007100000FF"));
        Check.same(0xA0, receive(server)[0] & 0xFF);
        server.send(Check.hex("030003"));
        Check.same(0x90, receive(server)[0] & 0xFF);
        server.send(withHeader(Check.hex("830003"), 0x4D, challenge));
        for (int exchanges = 0;; exchanges++) {
            byte[] answer = receive(server);
            if (answer == null || answer[0] != (byte) 0x90) {
                break;
            }
            Check.holds(exchanges < MOST_EXCHANGES);
            server.send(Check.hex("830003"));
        }
        server.close();
    }

    private byte[] damage(byte[] packet) {
        int at = random.nextInt(random.nextInt(2) == 0 ? packet.length : Math.min(packet.length, 100));
        switch (random.nextInt(7)) {
        case 0:
            packet[0] = (byte) CODES[random.nextInt(CODES.length)];
            return packet;
        case 1:
            return resized(packet, Math.max(PREFIX, at));
        case 2:
            return withHeader(packet, SIZED_HEADERS[random.nextInt(SIZED_HEADERS.length)], noise());
        case 3:
            packet[at] ^= 1 << random.nextInt(8);
            return packet;
        case 4:
            packet[at] = (byte) "\0\u00FF-9".charAt(random.nextInt(4));
            return packet;
        case 5:
            // In a CONNECT, this asks for the smallest packets.
            packet[Math.min(5, packet.length - 1)] = 0;
            return packet;
        default:
            packet[at] = (byte) random.nextInt();
            return packet;
        }
    }

    /** Mostly small numbers, which pass for the tags and lengths of a challenge. */
    private byte[] noise() {
        byte[] bytes = new byte[random.nextInt(random.nextInt(4) == 0 ? 400 : 20)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) random.nextInt(random.nextInt(8) == 0 ? 256 : 3);
        }
        return bytes;
    }

    private static byte[] withHeader(byte[] packet, int id, byte[] value) {
        byte[] longer = resized(packet, packet.length + PREFIX + value.length);
        longer[packet.length] = (byte) id;
        putLength(longer, packet.length, PREFIX + value.length);
        System.arraycopy(value, 0, longer, packet.length + PREFIX, value.length);
        return longer;
    }

    private static byte[] resized(byte[] packet, int length) {
        byte[] copy = new byte[length];
        System.arraycopy(packet, 0, copy, 0, Math.min(length, packet.length));
        putLength(copy, 0, length);
        return copy;
    }

    private static void putLength(byte[] bytes, int start, int length) {
        bytes[start + 1] = (byte) (length >> 8);
        bytes[start + 2] = (byte) length;
    }

    /** Null if the other end has hung up, or is silent. */
    private static byte[] receive(Line line) {
        try {
            for (int waited = 0; line.in.available() == 0; waited += 5) {
                if (waited > PATIENCE_MILLIS) {
                    return null;
                }
                Check.pause(5);
            }
            byte code = line.in.readByte();
            byte[] packet = resized(new byte[] {code}, line.in.readUnsignedShort());
            line.in.readFully(packet, PREFIX, packet.length - PREFIX);
            return packet;
        } catch (IOException ended) {
            return null;
        }
    }

    private static boolean send(Line line, byte[] packet) {
        try {
            line.send(packet);
            return true;
        } catch (IOException ended) {
            return false;
        }
    }
}
