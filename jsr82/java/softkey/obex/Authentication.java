package softkey.obex;

import java.io.IOException;
import javax.obex.Authenticator;
import javax.obex.PasswordAuthentication;
import softkey.bluetooth.Adapter;

/** One session's side of OBEX's challenges and responses (IrOBEX 1.2, section 3.5). */
final class Authentication {
    private static final int NONCE = 0;
    private static final int OPTIONS = 1;
    private static final int REALM = 2;
    private static final int DIGEST = 0;
    private static final int USER_NAME = 1;
    private static final int ECHOED_NONCE = 2;

    private static final int NEEDS_USER_NAME = 1;
    private static final int READ_ONLY = 2;
    private static final byte ASCII = 0;
    private static final byte UNICODE = (byte) 0xFF;
    private static final int MAX_VALUE = 255;

    private static int challengesMade;

    Authenticator authenticator;
    /** Of our challenge, until it has been met. */
    private byte[] nonce;

    /** The part of a challenge that follows its nonce. */
    static byte[] terms(String realm, boolean needsUserName, boolean fullAccess) {
        ByteQueue terms = new ByteQueue();
        add(terms, OPTIONS, new byte[] {(byte) ((needsUserName ? NEEDS_USER_NAME : 0) | (fullAccess ? 0 : READ_ONLY))});
        if (realm != null) {
            int width = 1;
            for (int i = 0; i < realm.length(); i++) {
                width = realm.charAt(i) > 127 ? 2 : width;
            }
            ByteQueue text = new ByteQueue();
            text.add(new byte[] {width == 1 ? ASCII : UNICODE});
            text.add(HeaderValues.bytesOf(realm, width));
            add(terms, REALM, text.takeAll());
        }
        return terms.takeAll();
    }

    /** An encoded header. Its nonce is unique rather than random, so that a run can be replayed. */
    byte[] challenge(byte[] terms) throws IOException {
        nonce = digest((System.currentTimeMillis() + ":" + ++challengesMade).getBytes(), Adapter.address().getBytes());
        ByteQueue challenge = new ByteQueue();
        add(challenge, NONCE, nonce);
        challenge.add(terms);
        return Packet.header(Packet.CHALLENGE, challenge.takeAll());
    }

    boolean awaitsResponse() {
        return nonce != null;
    }

    void forgetChallenge() {
        nonce = null;
    }

    /** The encoded response to a packet's challenge; null if it has none, or the game gives no password. */
    byte[] respondTo(Packet packet) throws IOException {
        byte[] challenge = packet.find(Packet.CHALLENGE);
        byte[] theirNonce = challenge == null ? null : tagged(challenge, NONCE);
        if (theirNonce == null || authenticator == null) {
            return null;
        }
        byte[] options = tagged(challenge, OPTIONS);
        long flags = options == null ? 0 : HeaderValues.numberOf(options);
        PasswordAuthentication secret = authenticator.onAuthenticationChallenge(realmOf(tagged(challenge, REALM)),
                (flags & NEEDS_USER_NAME) != 0, (flags & READ_ONLY) == 0);
        if (secret == null) {
            return null;
        }
        ByteQueue response = new ByteQueue();
        add(response, DIGEST, digest(theirNonce, secret.getPassword()));
        if (secret.getUserName() != null) {
            add(response, USER_NAME, secret.getUserName());
        }
        add(response, ECHOED_NONCE, theirNonce);
        return Packet.header(Packet.CHALLENGE_RESPONSE, response.takeAll());
    }

    /** Whether a response shows that its sender knows the password. A challenge can be met only once. */
    boolean verify(byte[] response) throws IOException {
        byte[] ours = nonce;
        nonce = null;
        byte[] claimed = tagged(response, DIGEST);
        if (ours == null || claimed == null || authenticator == null) {
            return false;
        }
        byte[] password = authenticator.onAuthenticationResponse(userNameOf(response));
        return password != null
                && HeaderValues.textOf(claimed, 0, 1).equals(HeaderValues.textOf(digest(ours, password), 0, 1));
    }

    static byte[] userNameOf(byte[] response) throws IOException {
        return tagged(response, USER_NAME);
    }

    private static String realmOf(byte[] realm) {
        // Of the character sets that OBEX numbers, 0 is ASCII and 1 is Latin-1.
        if (realm == null || realm.length == 0 || realm[0] > 1 || realm[0] < UNICODE) {
            return "";
        }
        return HeaderValues.textOf(realm, 1, realm[0] == UNICODE ? 2 : 1);
    }

    private static void add(ByteQueue triples, int tag, byte[] value) {
        int length = Math.min(value.length, MAX_VALUE);
        triples.add(new byte[] {(byte) tag, (byte) length});
        triples.add(value, 0, length);
    }

    private static native byte[] tagged(byte[] triples, int tag) throws IOException;

    private static native byte[] digest(byte[] nonce, byte[] password);
}
