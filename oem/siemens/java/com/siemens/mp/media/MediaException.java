package com.siemens.mp.media;

public class MediaException extends Exception {
    public MediaException() {
    }

    public MediaException(String message) {
        super(message);
    }
}
