package clock;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;

import javax.bluetooth.LocalDevice;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;
import javax.microedition.io.file.FileConnection;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.rms.RecordStore;
import javax.xml.parsers.SAXParserFactory;

import org.xml.sax.helpers.DefaultHandler;

/** Storage, sound, XML and Bluetooth. */
final class ServiceWork {
    private ServiceWork() {
    }

    static Work[] all() {
        return new Work[] {
            new Work("record stores") {
                void perform() throws Exception {
                    RecordStore store = RecordStore.openRecordStore("clock", true);
                    store.getRecord(store.addRecord(new byte[2000], 0, 2000));
                    store.closeRecordStore();
                }
            },
            new Work("files") {
                void perform() throws Exception {
                    FileConnection file = (FileConnection) Connector.open("file:///C:/clock");
                    file.create();
                    OutputStream out = file.openOutputStream();
                    out.write(new byte[2000]);
                    out.close();
                    InputStream in = file.openInputStream();
                    in.read(new byte[2000]);
                    in.close();
                    file.close();
                }
            },
            new Work("XML") {
                void perform() throws Exception {
                    InputStream in = new ByteArrayInputStream("<a b='c'>d</a>".getBytes());
                    SAXParserFactory.newInstance().newSAXParser().parse(in, new DefaultHandler());
                }
            },
            new Work("Bluetooth records") {
                void perform() throws Exception {
                    Connection service = Connector.open("btspp://localhost:1234;name=clock");
                    LocalDevice.getLocalDevice().updateRecord(LocalDevice.getLocalDevice().getRecord(service));
                    service.close();
                }
            },
            new Work("sound") {
                void perform() throws Exception {
                    byte[] tune = {-2, 1, 60, 8, 62, 8};
                    Player player = Manager.createPlayer(new ByteArrayInputStream(tune), "audio/x-tone-seq");
                    player.start();
                    player.close();
                }
            },
        };
    }
}
