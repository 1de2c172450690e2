package gems;

import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** The best score, as the one record of a record store. */
class BestScore {
    static int load() {
        try {
            RecordStore store = RecordStore.openRecordStore("best", true);
            int best = store.getNumRecords() == 0 ? 0 : Integer.parseInt(new String(store.getRecord(1)));
            store.closeRecordStore();
            System.out.println("best " + best);
            return best;
        } catch (RecordStoreException e) {
            System.out.println("cannot load: " + e);
            return 0;
        }
    }

    static void save(int best) {
        byte[] record = Integer.toString(best).getBytes();
        try {
            RecordStore store = RecordStore.openRecordStore("best", true);
            if (store.getNumRecords() == 0) {
                store.addRecord(record, 0, record.length);
            } else {
                store.setRecord(1, record, 0, record.length);
            }
            store.closeRecordStore();
        } catch (RecordStoreException e) {
            System.out.println("cannot save: " + e);
        }
    }
}
