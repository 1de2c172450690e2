package javax.microedition.payment;

public interface TransactionRecord {
    int TRANSACTION_SUCCESSFUL = 0;
    int TRANSACTION_FAILED = 1;
    int TRANSACTION_REJECTED = 2;

    int getFeatureID();

    long getFinishedTimestamp();

    int getState();

    int getTransactionID();

    boolean wasMissed();
}
