package softkey.io;

import java.io.OutputStream;
import java.io.PrintStream;
import softkey.vm.Machine;

/** What is behind System.out and System.err. PrintStream hands it text as it is, so no character is lost. */
public final class Console extends OutputStream {
    private final boolean error;

    private Console(boolean error) {
        this.error = error;
    }

    public static PrintStream stream(boolean error) {
        return new PrintStream(new Console(error));
    }

    public void print(String text) {
        Machine.print(text, error);
    }

    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    public void write(byte[] bytes, int offset, int length) {
        print(new String(bytes, offset, length));
    }
}
