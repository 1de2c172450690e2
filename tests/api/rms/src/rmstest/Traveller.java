package rmstest;

import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.InvalidRecordIDException;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/**
 * Writes the record stores that tests/fixtures/other-emulators holds, when another emulator runs it. With the property
 * Do=show it only prints what it finds.
 */
public class Traveller extends MIDlet {
    private static final String[] ODD_NAMES = {"slot.1", "/a:b?", "\u5b58\u6863 \u00e9", "is it?", "say \"hi\", \\n"};

    protected void startApp() {
        try {
            if ("show".equals(getAppProperty("Do"))) {
                show();
            } else {
                write();
            }
        } catch (RecordStoreException e) {
            System.out.println("failed: " + e);
        }
        notifyDestroyed();
    }

    private static void add(RecordStore store, String text) throws RecordStoreException {
        store.addRecord(text.getBytes(), 0, text.length());
    }

    private static void write() throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore("slot", true);
        add(store, "first");
        add(store, "second");
        add(store, "third");
        byte[] large = new byte[40000];
        for (int i = 0; i < large.length; i++) large[i] = (byte) (i % 251);
        store.addRecord(large, 0, large.length);
        store.setRecord(1, "changed".getBytes(), 0, 7);
        store.closeRecordStore();

        store = RecordStore.openRecordStore("gaps", true);
        for (int i = 1; i <= 4; i++) add(store, "n" + i);
        store.deleteRecord(4);
        store.deleteRecord(2);
        store.closeRecordStore();

        store = RecordStore.openRecordStore("blank", true);
        add(store, "soon blank");
        add(store, "after");
        store.setRecord(1, new byte[0], 0, 0);
        store.closeRecordStore();

        RecordStore.openRecordStore("unused", true).closeRecordStore();
        store = RecordStore.openRecordStore("shared", true, RecordStore.AUTHMODE_ANY, true);
        add(store, "ours");
        store.closeRecordStore();

        for (int i = 0; i < ODD_NAMES.length; i++) {
            try {
                store = RecordStore.openRecordStore(ODD_NAMES[i], true);
                add(store, "odd" + i);
                store.closeRecordStore();
            } catch (RecordStoreException e) {
                System.out.println("this emulator refuses odd name " + i);
            }
        }
        System.out.println("written");
    }

    private static void show() throws RecordStoreException {
        String[] names = RecordStore.listRecordStores();
        for (int i = 0; names != null && i < names.length; i++) {
            RecordStore store = RecordStore.openRecordStore(names[i], false);
            StringBuffer line = new StringBuffer(names[i] + " ->");
            for (int id = 1; id < store.getNextRecordID(); id++) line.append(' ').append(describe(store, id));
            System.out.println(line);
            store.closeRecordStore();
        }
    }

    private static String describe(RecordStore store, int id) throws RecordStoreException {
        try {
            byte[] record = store.getRecord(id);
            if (record == null) return "(empty)";
            if (record.length < 100) return new String(record);
            int right = 0;
            while (right < record.length && record[right] == (byte) (right % 251)) right++;
            return "(" + right + " of " + record.length + " right)";
        } catch (InvalidRecordIDException e) {
            return "(deleted)";
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
