package com.siemens.mp.gsm;

import com.siemens.mp.NotAllowedException;

public class PhoneBook {
    public PhoneBook() {
    }

    /** Null says that no call was missed. */
    public static String[] getMDN() throws NotAllowedException {
        return null;
    }
}
