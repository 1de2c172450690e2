package rmstest;

import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;
import testing.Assertions.Throws;
import testing.Checks;

/** Under its own name it saves; under any other it reads what was saved. */
public class SharingTests extends Checks {
    private static final String OWNER = "Save tests";

    protected void runChecks() throws Exception {
        if (getAppProperty("MIDlet-Name").equals(OWNER)) {
            RecordStore.openRecordStore("private", true);
            RecordStore.openRecordStore("readable", true, RecordStore.AUTHMODE_ANY, false)
                    .addRecord(new byte[] {42}, 0, 1);
            RecordStore.openRecordStore("writable", true).setMode(RecordStore.AUTHMODE_ANY, true);
            return;
        }
        same(null, RecordStore.listRecordStores());
        same(42, visit("readable").getRecord(1)[0]);
        same(1, visit("writable").addRecord(null, 0, 0));
        new Throws("SecurityException") {
            protected void attempt() throws Exception {
                visit("private");
            }
        };
        new Throws("SecurityException") {
            protected void attempt() throws Exception {
                visit("readable").deleteRecord(1);
            }
        };
        new Throws("SecurityException") {
            protected void attempt() throws Exception {
                visit("writable").setMode(RecordStore.AUTHMODE_PRIVATE, false);
            }
        };
        new Throws("RecordStoreNotFoundException") {
            protected void attempt() throws Exception {
                RecordStore.openRecordStore("readable", "Nobody", OWNER);
            }
        };
    }

    static RecordStore visit(String name) throws RecordStoreException {
        return RecordStore.openRecordStore(name, "Softkey", OWNER);
    }
}
