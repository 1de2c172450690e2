package com.nokia.mid.ui;

public class PopupListException extends RuntimeException {
    public PopupListException(String message) {
        super(message);
    }
}
