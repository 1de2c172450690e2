package javax.microedition.payment;

public class TransactionListenerException extends Exception {
    public TransactionListenerException() {
    }

    public TransactionListenerException(String message) {
        super(message);
    }
}
