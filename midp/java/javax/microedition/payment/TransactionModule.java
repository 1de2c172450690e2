package javax.microedition.payment;

import java.util.Timer;
import java.util.TimerTask;
import java.util.Vector;
import javax.microedition.midlet.MIDlet;
import softkey.lcdui.EventThread;
import softkey.vm.Machine;

/** Every purchase is rejected, as by a user who says no when the handset asks. Nothing leaves the phone. */
public class TransactionModule {
    private static final int MAX_PAYLOAD = 132;
    private static final int ANSWER_MILLIS = 500;

    /** From the oldest. */
    static final Vector FINISHED = new Vector();
    private static final Vector MISSED = new Vector();
    private static int lastId;

    private final MIDlet midlet;
    private TransactionListener listener;

    public TransactionModule(Object object) throws TransactionModuleException {
        if (object == null) {
            throw new NullPointerException("MIDlet");
        }
        if (!(object instanceof MIDlet)) {
            throw new TransactionModuleException("payments are made by a MIDlet");
        }
        midlet = (MIDlet) object;
    }

    public void setListener(TransactionListener newListener) {
        listener = newListener;
    }

    public int process(int featureID, String featureTitle, String featureDescription)
            throws TransactionModuleException, TransactionListenerException, TransactionFeatureException {
        if (featureTitle == null || featureDescription == null) {
            throw new NullPointerException();
        }
        if (featureTitle.length() == 0 || featureDescription.length() == 0) {
            throw new TransactionModuleException("a feature needs a title and a description");
        }
        requireListener();
        if (midlet.getAppProperty("Pay-Feature-" + featureID) == null) {
            throw new TransactionFeatureException("the manifest has no Pay-Feature-" + featureID);
        }
        Machine.log(Machine.INFO, "payment", "declined to pay for " + featureTitle);
        return rejectSoon(++lastId, featureID);
    }

    public int process(int featureID, String featureTitle, String featureDescription, byte[] payload)
            throws TransactionModuleException, TransactionListenerException, TransactionFeatureException,
            TransactionPayloadException {
        if (payload != null && payload.length > MAX_PAYLOAD) {
            throw new TransactionPayloadException("a payload may have " + MAX_PAYLOAD + " bytes");
        }
        return process(featureID, featureTitle, featureDescription);
    }

    public void deliverMissedTransactions() throws TransactionListenerException {
        requireListener();
        while (!MISSED.isEmpty()) {
            final RejectedTransaction record = (RejectedTransaction) MISSED.firstElement();
            MISSED.removeElementAt(0);
            EventThread.post(new Runnable() {
                public void run() {
                    deliver(record);
                }
            });
        }
    }

    /** From the newest. Null if there are none. */
    public TransactionRecord[] getPastTransactions(int max) {
        int count = Math.min(max, FINISHED.size());
        if (count <= 0) {
            return null;
        }
        TransactionRecord[] records = new TransactionRecord[count];
        for (int i = 0; i < count; i++) {
            records[i] = (TransactionRecord) FINISHED.elementAt(FINISHED.size() - 1 - i);
        }
        return records;
    }

    final void deliver(RejectedTransaction record) {
        TransactionListener told = listener;
        if (told == null) {
            record.missed = true;
            MISSED.addElement(record);
        } else {
            told.processed(record);
        }
    }

    private int rejectSoon(final int id, final int featureID) {
        // Listeners take their time, and must not hold up the display.
        new Timer().schedule(new TimerTask() {
            public void run() {
                RejectedTransaction record = new RejectedTransaction(id, featureID);
                FINISHED.addElement(record);
                deliver(record);
            }
        }, ANSWER_MILLIS);
        return id;
    }

    private void requireListener() throws TransactionListenerException {
        if (listener == null) {
            throw new TransactionListenerException("no listener is set");
        }
    }
}
