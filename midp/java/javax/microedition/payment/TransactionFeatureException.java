package javax.microedition.payment;

public class TransactionFeatureException extends Exception {
    public TransactionFeatureException() {
    }

    public TransactionFeatureException(String message) {
        super(message);
    }
}
