package rmstest;

import javax.microedition.rms.RecordComparator;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordFilter;
import javax.microedition.rms.RecordListener;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import testing.Assertions.Throws;
import testing.Checks;

public class RecordStoreTests extends Checks implements RecordListener, RecordFilter, RecordComparator {
    static final String ODD_NAME = "../a:b*\u0436";

    static RecordStore store;
    static RecordEnumeration records;
    private String events = "";

    protected void runChecks() throws Exception {
        opening();
        contents();
        enumerating();
        followingChanges();
    }

    private static void opening() throws Exception {
        same(null, RecordStore.listRecordStores());
        new Throws("RecordStoreNotFoundException") {
            protected void attempt() throws Exception {
                RecordStore.openRecordStore(ODD_NAME, false);
            }
        };
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                RecordStore.openRecordStore("a name of thirty-three characters", true);
            }
        };
        store = RecordStore.openRecordStore(ODD_NAME, true);
        same(store, RecordStore.openRecordStore(ODD_NAME, "Softkey", "Save tests"));
        same(ODD_NAME, RecordStore.listRecordStores()[0]);
        store.closeRecordStore();
        same(ODD_NAME, store.getName());
        new Throws("RecordStoreException") {
            protected void attempt() throws Exception {
                RecordStore.deleteRecordStore(ODD_NAME);
            }
        };
        store.closeRecordStore();
        new Throws("RecordStoreNotOpenException") {
            protected void attempt() throws Exception {
                store.getNumRecords();
            }
        };
        RecordStore.deleteRecordStore(ODD_NAME);
        same(null, RecordStore.listRecordStores());
    }

    private void contents() throws Exception {
        store = RecordStore.openRecordStore("contents", true);
        store.addRecordListener(this);
        store.addRecordListener(this);
        int version = store.getVersion();
        int room = store.getSizeAvailable();
        Thread.sleep(1000);
        same(1, store.addRecord(null, 0, 0));
        same(2, store.addRecord(new byte[] {1, 2, 3, 4}, 1, 2));
        holds(store.getVersion() > version && store.getSizeAvailable() < room);
        near(System.currentTimeMillis(), store.getLastModified(), 5);
        same(null, store.getRecord(1));
        byte[] buffer = new byte[3];
        same(2, store.getRecord(2, buffer, 1));
        holds(buffer[1] == 2 && buffer[2] == 3);
        new Throws("ArrayIndexOutOfBoundsException") {
            protected void attempt() throws Exception {
                store.getRecord(2, new byte[3], 2);
            }
        };
        new Throws("RecordStoreFullException") {
            protected void attempt() throws Exception {
                byte[] tooLarge = new byte[store.getSizeAvailable() + 1];
                store.addRecord(tooLarge, 0, tooLarge.length);
            }
        };
        store.setRecord(1, buffer, 0, 3);
        same(3, store.getRecordSize(1));
        store.deleteRecord(2);
        new Throws("InvalidRecordIDException") {
            protected void attempt() throws Exception {
                store.getRecord(2);
            }
        };
        same(3, store.getNextRecordID());
        same("+1+2~1-2", events);
    }

    private void enumerating() throws Exception {
        store = RecordStore.openRecordStore("enumerating", true);
        byte[] values = {30, -1, 10, 20};
        for (int i = 0; i < values.length; i++) {
            store.addRecord(values, i, 1);
        }
        same("1234", rest(store.enumerateRecords(null, null, false)));
        records = store.enumerateRecords(this, this, false);
        same("341", rest(records));
        new Throws("InvalidRecordIDException") {
            protected void attempt() throws Exception {
                records.nextRecord();
            }
        };
        records.reset();
        same(30, records.previousRecord()[0]);
        same(20, records.previousRecord()[0]);
        same(30, records.nextRecord()[0]);
        records.destroy();
        new Throws("IllegalStateException") {
            protected void attempt() throws Exception {
                records.numRecords();
            }
        };
    }

    private void followingChanges() throws RecordStoreException {
        RecordEnumeration stale = store.enumerateRecords(null, null, false);
        records = store.enumerateRecords(this, this, true);
        store.deleteRecord(records.nextRecordId());
        store.addRecord(new byte[] {25}, 0, 1);
        same(4, records.nextRecordId());
        store.addRecord(new byte[] {5}, 0, 1);
        same("51", rest(records));
        same("1234", rest(stale));

        // The usual way to empty a store.
        for (records = store.enumerateRecords(null, null, true); records.hasNextElement();) {
            store.deleteRecord(records.nextRecordId());
        }
        same(0, store.getNumRecords());
    }

    private static String rest(RecordEnumeration enumeration) throws RecordStoreException {
        StringBuffer ids = new StringBuffer();
        while (enumeration.hasNextElement()) {
            ids.append(enumeration.nextRecordId());
        }
        return ids.toString();
    }

    public boolean matches(byte[] record) {
        return record[0] > 0;
    }

    public int compare(byte[] first, byte[] second) {
        return first[0] < second[0] ? PRECEDES : first[0] > second[0] ? FOLLOWS : EQUIVALENT;
    }

    public void recordAdded(RecordStore source, int id) {
        events += "+" + id;
    }

    public void recordChanged(RecordStore source, int id) {
        events += "~" + id;
    }

    public void recordDeleted(RecordStore source, int id) {
        events += "-" + id;
    }
}
