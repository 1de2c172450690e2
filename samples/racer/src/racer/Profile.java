package racer;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** The player's name, settings and best times, kept as one record. */
public final class Profile {
    public static final String ALPHABET = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    public static final int MAX_NAME = 7;
    public static final int MAX_LAPS = 5;

    private static final String STORE = "profile";
    private static final int VERSION = 1;
    private static final String[] FIRST_NAMES = {"ADA", "BEN", "CLEO", "DEV", "EVA", "FINN", "GUS", "HANA", "IVO",
        "JUN", "KAI", "LOLA", "MAX"};

    public String name = FIRST_NAMES[(int) (System.currentTimeMillis() % FIRST_NAMES.length)];
    public boolean l2cap;
    public boolean sound = true;
    public int laps = 3;
    /** The best lap, and then the best race of each length. 0 is none yet. */
    public final int[] bestMillis = new int[1 + MAX_LAPS];

    Profile() {
        try {
            RecordStore store = RecordStore.openRecordStore(STORE, true);
            try {
                if (store.getNumRecords() > 0) {
                    read(new DataInputStream(new ByteArrayInputStream(store.getRecord(1))));
                }
            } finally {
                store.closeRecordStore();
            }
        } catch (Exception unreadable) {
            System.out.println("the profile could not be read: " + unreadable);
        }
    }

    /** Keeps only what can stand in a service's URL. */
    public static String tidyName(String text) {
        StringBuffer kept = new StringBuffer();
        for (int i = 0; i < text.length() && kept.length() < MAX_NAME; i++) {
            char letter = Character.toUpperCase(text.charAt(i));
            if (ALPHABET.indexOf(letter) > 0) {
                kept.append(letter);
            }
        }
        return kept.length() == 0 ? "PLAYER" : kept.toString();
    }

    public String protocolName() {
        return l2cap ? "L2CAP" : "RFCOMM";
    }

    /** `which` is 0 for a lap, or a race's number of laps. Returns whether the time is a new best. */
    public boolean offerTime(int which, int millis) {
        boolean best = millis > 0 && which <= MAX_LAPS && (bestMillis[which] == 0 || millis < bestMillis[which]);
        if (best) {
            bestMillis[which] = millis;
            save();
        }
        return best;
    }

    public void save() {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            write(new DataOutputStream(bytes));
            store(bytes.toByteArray());
        } catch (Exception unwritable) {
            System.out.println("the profile could not be saved: " + unwritable);
        }
    }

    private static void store(byte[] record) throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore(STORE, true);
        try {
            if (store.getNumRecords() == 0) {
                store.addRecord(record, 0, record.length);
            } else {
                store.setRecord(1, record, 0, record.length);
            }
        } finally {
            store.closeRecordStore();
        }
    }

    private void read(DataInputStream in) throws IOException {
        if (in.readByte() != VERSION) {
            throw new IOException("it is of another version");
        }
        name = tidyName(in.readUTF());
        l2cap = in.readBoolean();
        sound = in.readBoolean();
        laps = in.readByte();
        for (int i = 0; i < bestMillis.length; i++) {
            bestMillis[i] = in.readInt();
        }
    }

    private void write(DataOutputStream out) throws IOException {
        out.writeByte(VERSION);
        out.writeUTF(name);
        out.writeBoolean(l2cap);
        out.writeBoolean(sound);
        out.writeByte(laps);
        for (int i = 0; i < bestMillis.length; i++) {
            out.writeInt(bestMillis[i]);
        }
    }
}
