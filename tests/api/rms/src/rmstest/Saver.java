package rmstest;

import java.io.IOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.file.FileConnection;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import javax.microedition.rms.RecordStoreNotFoundException;

/**
 * Saves in the ways that games do. The property Do lists the steps. Each save holds a number, repeated to fill it, so
 * that reading can tell a whole save from a wrong one.
 */
public class Saver extends MIDlet implements Runnable {
    private static final int ABSENT = 0;
    private static final int WRONG = -1;
    private static final String FILE = "file:///C:/save.dat";

    public void run() {
        String steps = getAppProperty("Do") + ",";
        try {
            for (int start = 0; start < steps.length(); start = steps.indexOf(',', start) + 1) {
                take(steps.substring(start, steps.indexOf(',', start)));
            }
        } catch (Exception failure) {
            System.out.println(failure);
        }
        notifyDestroyed();
    }

    private void take(String step) throws Exception {
        if (step.equals("read")) {
            System.out.println("set=" + stored("set") + " recreated=" + stored("recreated") + " file=" + filed()
                    + " added=" + added());
        } else if (step.equals("add")) {
            add();
        } else if (step.equals("set")) {
            set();
        } else if (step.equals("recreate")) {
            recreate();
        } else if (step.equals("file")) {
            rewrite();
        } else if (step.equals("bytes")) {
            writeBytes();
        } else if (step.equals("delete")) {
            RecordStore.deleteRecordStore("recreated");
            open(FILE).truncate(0);
            System.out.println("deleted");
        } else if (step.equals("wait")) {
            Thread.sleep(Integer.parseInt(getAppProperty("Wait")));
            System.out.println("waited");
        } else if (step.equals("churn")) {
            while (true) {
                set();
                recreate();
                rewrite();
            }
        } else {
            throw new IllegalArgumentException(step);
        }
    }

    private static byte[] filledWith(int number, int size) {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) (number >> i % 4 * 8);
        }
        return bytes;
    }

    /** The size follows from the number, so a short save is a wrong one too. */
    private static byte[] saveOf(int number) {
        return filledWith(number, 4 + number * 9973 % 40000);
    }

    private static boolean equal(byte[] expected, byte[] found) {
        boolean equal = found != null && expected.length == found.length;
        for (int i = 0; equal && i < found.length; i++) {
            equal = expected[i] == found[i];
        }
        return equal;
    }

    private static int numberIn(byte[] bytes) {
        if (bytes == null || bytes.length < 4) {
            return WRONG;
        }
        int number = bytes[0] & 0xff | (bytes[1] & 0xff) << 8 | (bytes[2] & 0xff) << 16;
        return number < 200000 && equal(saveOf(number), bytes) ? number : WRONG;
    }

    private static int stored(String name) throws RecordStoreException {
        RecordStore store;
        try {
            store = RecordStore.openRecordStore(name, false);
        } catch (RecordStoreNotFoundException absent) {
            return ABSENT;
        }
        int number = store.getNumRecords() == 0 ? ABSENT : numberIn(store.getRecord(1));
        store.closeRecordStore();
        return number;
    }

    private static FileConnection open(String url) throws IOException {
        return (FileConnection) Connector.open(url);
    }

    private static int filed() throws IOException {
        FileConnection file = open(FILE);
        if (!file.exists()) {
            return ABSENT;
        }
        byte[] bytes = new byte[(int) file.fileSize()];
        file.openDataInputStream().readFully(bytes);
        return numberIn(bytes);
    }

    /** How many of the added records there are. */
    private static int added() throws RecordStoreException {
        RecordStore store;
        try {
            store = RecordStore.openRecordStore("added", false);
        } catch (RecordStoreNotFoundException absent) {
            return ABSENT;
        }
        for (RecordEnumeration all = store.enumerateRecords(null, null, false); all.hasNextElement();) {
            int id = all.nextRecordId();
            if (!equal(filledWith(id, 500), store.getRecord(id))) {
                return WRONG;
            }
        }
        return store.getNumRecords();
    }

    private static void add() throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore("added", true);
        for (int count = 0; count < 20; count++) {
            store.addRecord(filledWith(store.getNextRecordID(), 500), 0, 500);
        }
    }

    private static void set() throws RecordStoreException {
        int number = stored("set") + 1;
        byte[] save = saveOf(number);
        RecordStore store = RecordStore.openRecordStore("set", true);
        if (store.getNumRecords() == 0) {
            store.addRecord(save, 0, save.length);
        } else {
            store.setRecord(1, save, 0, save.length);
        }
        store.closeRecordStore();
        System.out.println("wrote set=" + number);
    }

    private static void recreate() throws Exception {
        int number = stored("recreated") + 1;
        if (number > 1) {
            RecordStore.deleteRecordStore("recreated");
        }
        RecordStore store = RecordStore.openRecordStore("recreated", true);
        Thread.sleep(20);
        byte[] save = saveOf(number);
        store.addRecord(save, 0, save.length);
        store.closeRecordStore();
        System.out.println("wrote recreated=" + number);
    }

    /** By turns it empties the file, deletes it, or writes another and renames that. */
    private static void rewrite() throws Exception {
        int number = filed() + 1;
        FileConnection file = open(number % 3 == 0 ? FILE + ".new" : FILE);
        if (file.exists() && number % 3 == 2) {
            file.delete();
        }
        if (!file.exists()) {
            file.create();
        }
        file.truncate(0);
        byte[] save = saveOf(number);
        OutputStream out = file.openOutputStream();
        out.write(save, 0, save.length / 2);
        out.flush();
        Thread.sleep(20);
        out.write(save, save.length / 2, save.length - save.length / 2);
        out.close();
        if (number % 3 == 0) {
            open(FILE).delete();
            Thread.sleep(20);
            file.rename("save.dat");
        }
        System.out.println("wrote file=" + number);
    }

    /** Writes save number 4 a byte at a time, and never closes the stream. */
    private static void writeBytes() throws IOException {
        FileConnection file = open(FILE);
        file.create();
        OutputStream out = file.openOutputStream();
        byte[] save = saveOf(4);
        for (int i = 0; i < save.length; i++) {
            out.write(save[i]);
        }
    }

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
