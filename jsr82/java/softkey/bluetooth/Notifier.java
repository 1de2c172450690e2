package softkey.bluetooth;

import java.io.IOException;

/** A service that waits for clients. */
public abstract class Notifier extends Endpoint {
    public final LocalRecord record;

    protected Notifier(int id) {
        super(id);
        record = new LocalRecord(this);
    }

    /** Publishes the record, and returns the id of the next client's channel. */
    protected final int accept() throws IOException {
        requireOpen();
        record.register();
        return awaitClient(id);
    }

    private static native int awaitClient(int service) throws IOException;
}
