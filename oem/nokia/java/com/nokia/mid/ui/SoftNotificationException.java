package com.nokia.mid.ui;

public class SoftNotificationException extends Exception {
    private int errorCode;

    protected SoftNotificationException() {
    }

    public SoftNotificationException(String info) {
        super(info);
    }

    public SoftNotificationException(String info, int errorCode) {
        super(info);
        this.errorCode = errorCode;
    }

    public int getErrorCode() {
        return errorCode;
    }
}
