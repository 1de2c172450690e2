package softkey.io;

import java.io.InterruptedIOException;

public final class Delay {
    private Delay() {
    }

    /** Takes the time that a phone's radio would. Games show a screen meanwhile, and miss an instant answer. */
    public static void forRadio() throws InterruptedIOException {
        try {
            Thread.sleep(300);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }
}
