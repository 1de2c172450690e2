package javax.microedition.payment;

public interface TransactionListener {
    void processed(TransactionRecord record);
}
