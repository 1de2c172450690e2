package javax.microedition.payment;

final class RejectedTransaction implements TransactionRecord {
    private final int transactionID;
    private final int featureID;
    private final long finishedTimestamp = System.currentTimeMillis();
    boolean missed;

    RejectedTransaction(int transactionID, int featureID) {
        this.transactionID = transactionID;
        this.featureID = featureID;
    }

    public int getTransactionID() {
        return transactionID;
    }

    public int getFeatureID() {
        return featureID;
    }

    public long getFinishedTimestamp() {
        return finishedTimestamp;
    }

    public int getState() {
        return TRANSACTION_REJECTED;
    }

    public boolean wasMissed() {
        return missed;
    }
}
