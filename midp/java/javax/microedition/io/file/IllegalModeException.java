package javax.microedition.io.file;

public class IllegalModeException extends RuntimeException {
    public IllegalModeException() {
    }

    public IllegalModeException(String message) {
        super(message);
    }
}
