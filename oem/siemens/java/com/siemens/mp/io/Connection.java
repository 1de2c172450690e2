package com.siemens.mp.io;

import com.siemens.mp.NotAllowedException;
import softkey.io.sms.Outbox;
import softkey.lcdui.EventThread;
import softkey.vm.Machine;

/** An SMS goes to the log, nobody is within reach of the infrared port, and INTERNAL: loops back. */
public class Connection {
    private static final String SMS = "SMS:";

    private final String address;
    private String number;
    private ConnectionListener listener;

    public Connection(String connectTo) {
        address = connectTo.toUpperCase();
        if (address.startsWith(SMS)) {
            String rest = address.substring(address.startsWith(SMS + "//") ? SMS.length() + 2 : SMS.length());
            number = Outbox.checkNumber(rest.substring(0, (rest + ':').indexOf(':')));
        }
    }

    public void send(byte[] data) throws NotAllowedException {
        final byte[] sent = new byte[data.length];
        System.arraycopy(data, 0, sent, 0, sent.length);
        final ConnectionListener receiver = listener;
        if (number != null) {
            Outbox.send(number, sent.length + " bytes");
        } else if (!address.startsWith("INTERNAL:")) {
            Machine.log(Machine.INFO, "infrared", "no other phone is in sight");
        } else if (receiver != null) {
            EventThread.post(new Runnable() {
                public void run() {
                    receiver.receiveData(sent);
                }
            });
        }
    }

    public ConnectionListener getListener() {
        return listener;
    }

    public void setListener(ConnectionListener listener) {
        this.listener = listener;
    }
}
