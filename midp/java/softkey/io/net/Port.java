package softkey.io.net;

import java.io.IOException;
import softkey.io.Url;

/** What a server socket and a datagram connection have in common. */
abstract class Port {
    final Channel channel = new Channel();

    Port(Url url) throws IOException {
        Channel.requirePermission(url);
    }

    public final String getLocalAddress() throws IOException {
        String host = channel.host(true);
        return host.equals("0.0.0.0") ? "127.0.0.1" : host;
    }

    public final int getLocalPort() throws IOException {
        return channel.port(true);
    }

    public final void close() {
        channel.close();
    }
}
