package conformance;

import javax.bluetooth.DataElement;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.UUID;
import javax.microedition.io.Connector;

/** Calls peers that are not Softkey: bluetoothd's own SDP server, and `rctest` and `l2test` as they send. */
public final class ToolCaller extends Suite {
    private static final UUID DEVICE_INFORMATION = new UUID(0x1200);
    private static final int VENDOR_ID = 0x0201;
    private static final int LINUX_FOUNDATION = 0x1D6B;
    /** Each frame is a 32-bit count and a 16-bit length, little-endian, then bytes of 0x7F. */
    private static final String FRAME_END = "0000003000" + "7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F"
            + "7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F7F";

    private static final class Peer extends RemoteDevice {
        Peer(String address) {
            super(address);
        }
    }

    void perform() throws Exception {
        String address = getAppProperty("Peer");
        Finder finder = Finder.search(new Peer(address), DEVICE_INFORMATION, new int[] {VENDOR_ID});
        DataElement vendor = finder.records[0].getAttributeValue(VENDOR_ID);
        Check.same(LINUX_FOUNDATION, vendor.getLong());

        Line line = new Line("btspp://" + address + ":25");
        L2CAPConnection packets = (L2CAPConnection) Connector.open("btl2cap://" + address + ":1201");
        for (int count = 0; count < 3; count++) {
            byte[] frame = Check.hex("0" + count + FRAME_END);
            line.expect(frame);
            byte[] packet = new byte[frame.length];
            Check.same(frame.length, packets.receive(packet));
            Check.sameBytes(frame, packet);
        }
        System.out.println("all checks passed");
    }
}
