package javax.obex;

import java.io.IOException;
import javax.microedition.io.Connection;

public interface ClientSession extends Connection {
    HeaderSet connect(HeaderSet headers) throws IOException;

    HeaderSet createHeaderSet();

    HeaderSet delete(HeaderSet headers) throws IOException;

    HeaderSet disconnect(HeaderSet headers) throws IOException;

    Operation get(HeaderSet headers) throws IOException;

    long getConnectionID();

    Operation put(HeaderSet headers) throws IOException;

    void setAuthenticator(Authenticator authenticator);

    void setConnectionID(long id);

    HeaderSet setPath(HeaderSet headers, boolean backup, boolean create) throws IOException;
}
