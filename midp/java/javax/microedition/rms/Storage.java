package javax.microedition.rms;

/** The saves themselves, which live in C++. A store is named by its suite's number and its own name. */
final class Storage {
    static final int OWN_SUITE = 0;
    static final int ABSENT = -1;

    // What other suites may do with a store.
    static final int PRIVATE = 0;
    static final int READABLE = 1;
    static final int WRITABLE = 2;

    private Storage() {
    }

    /** A suite's number, or ABSENT. */
    static native int findSuite(String vendor, String name) throws RecordStoreException;

    /** A store's access, or ABSENT. It first takes in what other instances of the game have saved. */
    static native int access(int suite, String store) throws RecordStoreException;

    static native String[] names();

    static native int room(int suite);

    static native int version(int suite, String store) throws RecordStoreNotOpenException;

    static native long modified(int suite, String store) throws RecordStoreNotOpenException;

    static native int nextId(int suite, String store) throws RecordStoreNotOpenException;

    static native int size(int suite, String store) throws RecordStoreNotOpenException;

    static native int count(int suite, String store) throws RecordStoreNotOpenException;

    /** In the order in which the handset enumerates them. */
    static native int[] recordIds(int suite, String store) throws RecordStoreNotOpenException;

    static native int recordSize(int suite, String store, int id) throws RecordStoreException;

    static native int read(int suite, String store, int id, byte[] buffer, int offset) throws RecordStoreException;

    /** Null for an empty record. */
    static native byte[] copyOf(int suite, String store, int id) throws RecordStoreException;

    static native void create(String store, int access) throws RecordStoreException;

    static native void erase(String store) throws RecordStoreException;

    static native void setAccess(String store, int access) throws RecordStoreException;

    static native int add(int suite, String store, byte[] data, int offset, int length) throws RecordStoreException;

    static native void set(int suite, String store, int id, byte[] data, int offset, int length)
            throws RecordStoreException;

    static native void delete(int suite, String store, int id) throws RecordStoreException;
}
