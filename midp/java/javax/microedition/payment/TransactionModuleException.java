package javax.microedition.payment;

public class TransactionModuleException extends Exception {
    public TransactionModuleException() {
    }

    public TransactionModuleException(String message) {
        super(message);
    }
}
