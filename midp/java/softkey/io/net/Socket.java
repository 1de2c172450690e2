package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.SecureConnection;
import javax.microedition.io.SocketConnection;
import softkey.io.TwoWayConnection;
import softkey.io.Url;

public class Socket extends TwoWayConnection implements SocketConnection {
    final Channel channel = new Channel();

    public Socket(Url url, int mode) throws IOException {
        super(mode);
        url.requireHostAndPort();
        Channel.requirePermission(url);
        channel.connect(url.authority(), this instanceof SecureConnection);
        try {
            channel.awaitConnection();
        } catch (IOException e) {
            throw channel.abandon(e);
        }
    }

    Socket(Channel listener) throws IOException {
        super(Connector.READ_WRITE);
        channel.acceptFrom(listener);
    }

    public void setSocketOption(byte option, int value) throws IOException {
        open().setOption(option, value);
    }

    public int getSocketOption(byte option) throws IOException {
        return open().option(option);
    }

    public String getLocalAddress() throws IOException {
        return open().host(true);
    }

    public int getLocalPort() throws IOException {
        return open().port(true);
    }

    public String getAddress() throws IOException {
        return open().host(false);
    }

    public int getPort() throws IOException {
        return open().port(false);
    }

    protected int receive(byte[] buffer, boolean wait) throws IOException {
        return channel.read(buffer, wait);
    }

    protected void send(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length;) {
            done += channel.write(bytes, offset + done, length - done);
        }
    }

    protected void endOutput() {
        channel.endOutput();
    }

    protected void release() {
        channel.close();
    }

    final Channel open() throws IOException {
        requireOpen();
        return channel;
    }
}
