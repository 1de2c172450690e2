package conformance;

import java.io.IOException;
import javax.bluetooth.DataElement;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnectionNotifier;

/** LocalDevice, URLs and notifiers, which need no second device. */
final class LocalChecks extends Check {
    private static final String[] BAD_URLS = {
        "btspp://", "btspp://localhost", "btspp://localhost:XYZ", "btspp://localhost:1;name=a;name=b",
        "btspp://localhost:1;colour=red", "btspp://localhost:1;encrypt=yes", "btspp://localhost:1;ReceiveMTU=100",
        "btspp://0011223344:1", "btspp://001122334455:0", "btspp://001122334455:31", "btspp://001122334455:1;name=a",
        "btgoep://001122334455:1;authorize=true", "btl2cap://001122334455:1002", "btl2cap://001122334455:1101",
        "btl2cap://001122334455:0003", "btl2cap://localhost:1;ReceiveMTU=47", "btl2cap://localhost:1;ReceiveMTU=673",
    };

    static LocalDevice local;
    static StreamConnectionNotifier notifier;
    static ServiceRecord record;
    static String url;

    static void run() throws Exception {
        local = LocalDevice.getLocalDevice();
        holds(LocalDevice.isPowerOn() && local == LocalDevice.getLocalDevice());
        same(12, local.getBluetoothAddress().length());
        same("1.1", System.getProperty("bluetooth.api.version"));
        same("7", LocalDevice.getProperty("bluetooth.connected.devices.max"));
        same("672", LocalDevice.getProperty("bluetooth.l2cap.receiveMTU.max"));
        same("true", LocalDevice.getProperty("bluetooth.connected.inquiry.scan"));
        same(null, LocalDevice.getProperty("bluetooth.unknown"));
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                local.setDiscoverable(0x9E8B40);
            }
        };
        urls();
        notifier = (StreamConnectionNotifier) Connector.open("BTSPP://LocalHost:ABC;Name=My game;MASTER=True;");
        record = local.getRecord(notifier);
        newRecord();
        brokenRecord();
        closing();
    }

    private static void urls() {
        for (int i = 0; i < BAD_URLS.length; i++) {
            url = BAD_URLS[i];
            new Throws(ARGUMENT) {
                protected void attempt() throws Exception {
                    Connector.open(url);
                }
            };
        }
        new Throws("BluetoothConnectionException") {
            protected void attempt() throws Exception {
                Connector.open("btspp://localhost:1;authenticate=false;encrypt=true");
            }
        };
    }

    private static void newRecord() {
        same(null, record.getHostDevice());
        same("My game", record.getAttributeValue(0x0100).getValue());
        same("48:(24:ABC)(24:110100001000800000805F9B34FB)", Attributes.describe(record.getAttributeValue(1)));
        String own = record.getConnectionURL(ServiceRecord.AUTHENTICATE_NOENCRYPT, true);
        holds(own.startsWith("btspp://" + local.getBluetoothAddress() + ":"));
        holds(own.endsWith(";authenticate=true;encrypt=false;master=true"));
        holds(!record.setAttributeValue(0x1234, null));
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                record.setAttributeValue(0, new DataElement(true));
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                record.getAttributeValue(0x10000);
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                record.setDeviceServiceClasses(0x2000);
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                record.getConnectionURL(3, false);
            }
        };
        new Throws("RuntimeException") {
            protected void attempt() throws Exception {
                record.populateRecord(new int[] {1});
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                RemoteDevice.getRemoteDevice(notifier);
            }
        };
    }

    private static void brokenRecord() {
        DataElement endless = new DataElement(DataElement.DATSEQ);
        endless.addElement(endless);
        DataElement withoutRfcomm = Attributes.list(DataElement.DATSEQ,
                Attributes.list(DataElement.DATSEQ, Attributes.uuid(0x0100), null), null);
        refuseWith(0x0001, null);
        refuseWith(0x0004, withoutRfcomm);
        refuseWith(0x0200, endless);
    }

    private static void refuseWith(int id, DataElement value) {
        DataElement before = record.getAttributeValue(id);
        holds(record.setAttributeValue(id, value));
        new Throws("ServiceRegistrationException") {
            protected void attempt() throws Exception {
                notifier.acceptAndOpen();
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                local.updateRecord(record);
            }
        };
        record.setAttributeValue(id, before);
    }

    private static void closing() throws Exception {
        Task waiter = new Task() {
            void work() throws IOException {
                notifier.acceptAndOpen();
            }
        }.begin();
        pause(100);
        notifier.close();
        same("java.io.InterruptedIOException", waiter.outcome());
        new Throws(IO) {
            protected void attempt() throws Exception {
                notifier.acceptAndOpen();
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                local.getRecord(notifier);
            }
        };
    }
}
