package com.samsung.util;

import softkey.io.sms.Outbox;

public class SM {
    private static final int MAX_LENGTH = 80;

    private String destination;
    private String callback;
    private String text;

    public SM() {
    }

    public SM(String dest, String callback, String textMessage) {
        destination = Outbox.checkNumber(dest);
        this.callback = callback;
        text = checkText(textMessage);
    }

    public String getDestAddress() {
        return destination;
    }

    public void setDestAddress(String address) {
        destination = Outbox.checkNumber(address);
    }

    public String getCallbackAddress() {
        return callback;
    }

    public void setCallbackAddress(String address) {
        callback = address;
    }

    public String getData() {
        return text;
    }

    public void setData(String textMessage) {
        text = checkText(textMessage);
    }

    private static String checkText(String text) {
        if (text != null && text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a message is limited to " + MAX_LENGTH + " characters");
        }
        return text;
    }
}
