package probe;

import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

final class Saves {
    private Saves() {
    }

    /** Adds a record, and gives how many there now are. */
    static int add() {
        try {
            RecordStore store = RecordStore.openRecordStore("marks", true);
            store.addRecord(new byte[1], 0, 1);
            int count = store.getNumRecords();
            store.closeRecordStore();
            return count;
        } catch (RecordStoreException failure) {
            throw new IllegalStateException(failure.toString());
        }
    }
}
