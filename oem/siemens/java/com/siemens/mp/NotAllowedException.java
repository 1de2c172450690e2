package com.siemens.mp;

public class NotAllowedException extends Exception {
    public NotAllowedException() {
    }

    public NotAllowedException(String message) {
        super(message);
    }
}
