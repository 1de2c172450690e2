package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.StreamConnection;
import softkey.io.Url;

public final class ServerSocket extends Port implements ServerSocketConnection {
    public ServerSocket(Url url) throws IOException {
        super(url);
        channel.listen(Math.max(url.port, 0));
    }

    public StreamConnection acceptAndOpen() throws IOException {
        return new Socket(channel);
    }
}
