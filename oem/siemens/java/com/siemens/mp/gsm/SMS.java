package com.siemens.mp.gsm;

import com.siemens.mp.NotAllowedException;
import java.io.IOException;
import softkey.io.sms.Outbox;

public class SMS {
    private static final int MAX_CHARACTERS = 160;
    private static final int MAX_BYTES = 140;

    private SMS() {
    }

    public static int send(String number, String data) throws IOException, NotAllowedException {
        if (data == null) {
            throw new IllegalArgumentException("no text");
        }
        int length = Math.min(data.length(), MAX_CHARACTERS);
        Outbox.send(Outbox.checkNumber(number), data.substring(0, length));
        return length;
    }

    public static int send(String number, byte[] data) throws IOException, NotAllowedException {
        if (data == null) {
            throw new IllegalArgumentException("no data");
        }
        int length = Math.min(data.length, MAX_BYTES);
        Outbox.send(Outbox.checkNumber(number), length + " bytes");
        return length;
    }
}
