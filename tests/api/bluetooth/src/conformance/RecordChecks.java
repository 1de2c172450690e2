package conformance;

import java.io.IOException;
import javax.bluetooth.BluetoothConnectionException;
import javax.bluetooth.DataElement;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;

/** Service search and the records that it returns. */
final class RecordChecks extends Check {
    private static final int NAME = 0x0100;

    static ServiceRecord record;
    static int[] attributes;
    static UUID[] uuids;

    static void run() throws Exception {
        record = Finder.recordOf(Client.server, Suite.SERIAL);
        same(Client.server, record.getHostDevice());
        same(null, record.getAttributeValue(NAME));
        String channel = Client.serialUrl.substring("btspp://001122334455:".length(), Client.serialUrl.indexOf(';'));
        same("48:(48:(24:10000001000800000805F9B34FB))(48:(24:300001000800000805F9B34FB)(8:" + channel + "))",
                Attributes.describe(record.getAttributeValue(4)));
        new Throws("RuntimeException") {
            protected void attempt() throws Exception {
                record.setAttributeValue(NAME, null);
            }
        };

        Finder named = Finder.search(Client.server, Suite.SERIAL, new int[] {NAME});
        same("Conformance test", named.records[0].getAttributeValue(NAME).getValue());
        // A UUID counts wherever it is in a record.
        same(1, Finder.search(Client.server, new UUID(0x4321), null).records.length);
        Finder none = Finder.search(Client.server, new UUID("DEAD", false), null);
        same(DiscoveryListener.SERVICE_SEARCH_NO_RECORDS, none.await());
        same(null, none.records);

        refusals();
        everyType();
        updating();
    }

    private static void refusals() {
        UUID[] one = {Suite.SERIAL};
        refuse(ARGUMENT, new int[0], one);
        refuse(ARGUMENT, new int[] {5, 5}, one);
        refuse(ARGUMENT, new int[] {0x10000}, one);
        refuse(ARGUMENT, null, new UUID[0]);
        refuse(ARGUMENT, null, new UUID[] {Suite.SERIAL, Suite.SERIAL});
        refuse(NULL, null, new UUID[1]);
    }

    private static void refuse(String exception, int[] badAttributes, UUID[] badUuids) {
        attributes = badAttributes;
        uuids = badUuids;
        new Throws(exception) {
            protected void attempt() throws Exception {
                Finder.agent().searchServices(attributes, uuids, Client.server, new Finder());
            }
        };
    }

    private static void everyType() throws IOException {
        int[] ids = new int[Attributes.VALUES.length];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = Attributes.FIRST + i;
        }
        holds(record.populateRecord(ids));
        for (int i = 0; i < ids.length; i++) {
            same(Attributes.describe(Attributes.VALUES[i]), Attributes.describe(record.getAttributeValue(ids[i])));
        }
        holds(!record.populateRecord(new int[] {0x7777}));
    }

    private static void updating() throws IOException {
        int[] first = {Attributes.FIRST};
        Client.control.ask("edit");
        holds(record.populateRecord(first));
        same(DataElement.NULL, record.getAttributeValue(Attributes.FIRST).getDataType());
        command("update");
        holds(record.populateRecord(first));
        same("new", record.getAttributeValue(Attributes.FIRST).getValue());
        holds(!record.populateRecord(new int[] {Attributes.FIRST + 1}));
    }

    static void withdrawal() throws Exception {
        record = Finder.recordOf(Client.server, Suite.SPARE);
        command("withdraw");
        same(DiscoveryListener.SERVICE_SEARCH_NO_RECORDS, Finder.search(Client.server, Suite.SPARE, null).await());
        new Throws(IO) {
            protected void attempt() throws Exception {
                record.populateRecord(new int[] {1});
            }
        };
        same(BluetoothConnectionException.UNKNOWN_PSM, refusalOf(record.getConnectionURL(0, false)));
    }

    /** bluetoothd takes a moment to follow a change. */
    private static void command(String text) throws IOException {
        Client.control.ask(text);
        pause(Suite.realRadio ? 1500 : 0);
    }
}
