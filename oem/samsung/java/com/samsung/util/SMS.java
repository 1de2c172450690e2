package com.samsung.util;

import softkey.io.sms.Outbox;

public final class SMS {
    private SMS() {
    }

    public static boolean isSupported() {
        return true;
    }

    public static void send(SM message) {
        Outbox.send(message.getDestAddress(), message.getData());
    }
}
