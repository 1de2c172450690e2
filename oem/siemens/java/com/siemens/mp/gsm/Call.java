package com.siemens.mp.gsm;

import com.siemens.mp.NotAllowedException;
import softkey.io.sms.Outbox;
import softkey.vm.Machine;

public class Call {
    public Call() {
    }

    /** It is always refused, as by a user who says no. A call that was made would end the game. */
    public static void start(String number) throws NotAllowedException {
        Machine.log(Machine.INFO, "midlet", "refused to call " + Outbox.checkNumber(number));
        throw new NotAllowedException("the call was refused");
    }
}
