package extensions;

import javax.microedition.payment.TransactionListener;
import javax.microedition.payment.TransactionModule;
import javax.microedition.payment.TransactionRecord;
import testing.Assertions.Throws;
import testing.Checks;

public class PaymentChecks extends Checks implements TransactionListener {
    static TransactionModule module;

    private TransactionRecord heard;

    protected void runChecks() throws Exception {
        module = new TransactionModule(this);
        new Throws("TransactionListenerException") {
            protected void attempt() throws Exception {
                module.process(3, "Life", "One more");
            }
        };
        module.setListener(this);
        new Throws("TransactionFeatureException") {
            protected void attempt() throws Exception {
                module.process(4, "Life", "One more");
            }
        };
        new Throws("TransactionPayloadException") {
            protected void attempt() throws Exception {
                module.process(3, "Life", "One more", new byte[133]);
            }
        };
        same(null, module.getPastTransactions(5));
        int first = module.process(3, "Life", "One more");
        same(null, heard);
        Thread.sleep(1000);
        same(TransactionRecord.TRANSACTION_REJECTED, heard.getState());
        holds(heard.getTransactionID() == first && heard.getFeatureID() == 3 && !heard.wasMissed());

        int second = module.process(3, "Life", "One more");
        module.setListener(null);
        Thread.sleep(1000);
        module.setListener(this);
        module.deliverMissedTransactions();
        Thread.sleep(100);
        holds(heard.getTransactionID() == second && heard.wasMissed());
        same(first, module.getPastTransactions(5)[1].getTransactionID());
    }

    public void processed(TransactionRecord record) {
        heard = record;
    }
}
