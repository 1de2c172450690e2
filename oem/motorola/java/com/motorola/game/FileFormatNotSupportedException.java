package com.motorola.game;

public class FileFormatNotSupportedException extends RuntimeException {
    public FileFormatNotSupportedException(String message) {
        super(message);
    }

    public FileFormatNotSupportedException(Exception cause) {
        super(String.valueOf(cause));
    }

    public FileFormatNotSupportedException(String message, Exception cause) {
        super(message + ": " + cause);
    }
}
