package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.Datagram;
import javax.microedition.io.UDPDatagramConnection;
import softkey.io.Url;

public final class DatagramPort extends Port implements UDPDatagramConnection {
    // What fits an Ethernet frame. Games size their buffers by it.
    private static final int NOMINAL_LENGTH = 1472;

    /** Null for a port that was opened to listen. */
    private final String partner;

    public DatagramPort(Url url) throws IOException {
        super(url);
        boolean listens = url.host.length() == 0;
        if (!listens) {
            url.requireHostAndPort();
        }
        partner = listens ? null : url.text;
        channel.bindDatagrams(listens ? Math.max(url.port, 0) : 0);
    }

    public int getMaximumLength() {
        return NOMINAL_LENGTH;
    }

    public int getNominalLength() {
        return NOMINAL_LENGTH;
    }

    public void send(Datagram datagram) throws IOException {
        String address = datagram.getAddress() == null ? partner : datagram.getAddress();
        if (address == null) {
            throw new IOException("The datagram has no address");
        }
        Url to = new Url(address);
        channel.send(to.host, to.port, datagram.getData(), datagram.getOffset(), datagram.getLength());
    }

    public void receive(Datagram datagram) throws IOException {
        int length;
        String sender;
        synchronized (channel) {
            length = channel.receive(datagram.getData(), datagram.getOffset(), datagram.getLength());
            sender = channel.lastSender();
        }
        datagram.setData(datagram.getData(), datagram.getOffset(), length);
        datagram.setAddress("datagram://" + sender);
    }

    public Datagram newDatagram(int size) throws IOException {
        return newDatagram(size, partner);
    }

    public Datagram newDatagram(int size, String address) throws IOException {
        return newDatagram(new byte[Math.max(size, 0)], size, address);
    }

    public Datagram newDatagram(byte[] buffer, int size) throws IOException {
        return newDatagram(buffer, size, partner);
    }

    public Datagram newDatagram(byte[] buffer, int size, String address) throws IOException {
        Datagram datagram = new Packet();
        datagram.setData(buffer, 0, size);
        if (address != null) {
            datagram.setAddress(address);
        }
        return datagram;
    }
}
