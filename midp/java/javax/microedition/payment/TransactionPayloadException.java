package javax.microedition.payment;

public class TransactionPayloadException extends Exception {
    public TransactionPayloadException() {
    }

    public TransactionPayloadException(String message) {
        super(message);
    }
}
