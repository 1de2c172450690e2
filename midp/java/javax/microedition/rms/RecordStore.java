package javax.microedition.rms;

import java.util.Vector;

public class RecordStore {
    public static final int AUTHMODE_PRIVATE = 0;
    public static final int AUTHMODE_ANY = 1;

    private static final int MAX_NAME_LENGTH = 32;
    private static final int ADDED = 0;
    private static final int CHANGED = 1;
    private static final int DELETED = 2;

    /** Also the lock for every open count. Each native is atomic by itself. */
    private static final Vector openStores = new Vector();

    private final int suite;
    private final String name;
    private final Vector listeners = new Vector();
    private int openCount;

    private RecordStore(int suite, String name) {
        this.suite = suite;
        this.name = name;
    }

    public static RecordStore openRecordStore(String name, boolean create)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        return openRecordStore(name, create, AUTHMODE_PRIVATE, false);
    }

    public static RecordStore openRecordStore(String name, boolean create, int authmode, boolean writable)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        checkName(name);
        synchronized (openStores) {
            if (Storage.access(Storage.OWN_SUITE, name) == Storage.ABSENT) {
                if (!create) {
                    throw new RecordStoreNotFoundException(name);
                }
                Storage.create(name, accessFor(authmode, writable));
            }
            return open(Storage.OWN_SUITE, name);
        }
    }

    public static RecordStore openRecordStore(String name, String vendorName, String suiteName)
            throws RecordStoreException, RecordStoreNotFoundException {
        checkName(name);
        if (vendorName == null || suiteName == null) {
            throw new IllegalArgumentException("no vendor or suite name");
        }
        synchronized (openStores) {
            int suite = Storage.findSuite(vendorName, suiteName);
            int access = suite == Storage.ABSENT ? Storage.ABSENT : Storage.access(suite, name);
            if (access == Storage.ABSENT) {
                throw new RecordStoreNotFoundException(name);
            }
            if (access == Storage.PRIVATE && suite != Storage.OWN_SUITE) {
                throw new SecurityException(name + " is private to " + suiteName);
            }
            return open(suite, name);
        }
    }

    public static void deleteRecordStore(String name) throws RecordStoreException, RecordStoreNotFoundException {
        synchronized (openStores) {
            if (findOpen(Storage.OWN_SUITE, name) != null) {
                throw new RecordStoreException(name + " is open");
            }
            Storage.erase(name);
        }
    }

    public static String[] listRecordStores() {
        String[] names = Storage.names();
        return names.length == 0 ? null : names;
    }

    public void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException {
        synchronized (openStores) {
            checkOpen();
            if (--openCount == 0) {
                listeners.removeAllElements();
                openStores.removeElement(this);
            }
        }
    }

    public void setMode(int authmode, boolean writable) throws RecordStoreException {
        checkOpen();
        if (suite != Storage.OWN_SUITE) {
            throw new SecurityException(name + " belongs to another suite");
        }
        Storage.setAccess(name, accessFor(authmode, writable));
    }

    public String getName() throws RecordStoreNotOpenException {
        checkOpen();
        return name;
    }

    public int getVersion() throws RecordStoreNotOpenException {
        checkOpen();
        return Storage.version(suite, name);
    }

    public int getNumRecords() throws RecordStoreNotOpenException {
        checkOpen();
        return Storage.count(suite, name);
    }

    public int getSize() throws RecordStoreNotOpenException {
        checkOpen();
        return Storage.size(suite, name);
    }

    public int getSizeAvailable() throws RecordStoreNotOpenException {
        checkOpen();
        return Storage.room(suite);
    }

    public long getLastModified() throws RecordStoreNotOpenException {
        checkOpen();
        return Storage.modified(suite, name);
    }

    public int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException {
        checkOpen();
        return Storage.nextId(suite, name);
    }

    public void addRecordListener(RecordListener listener) {
        synchronized (listeners) {
            if (listener != null && !listeners.contains(listener)) {
                listeners.addElement(listener);
            }
        }
    }

    public void removeRecordListener(RecordListener listener) {
        listeners.removeElement(listener);
    }

    public int addRecord(byte[] data, int offset, int length)
            throws RecordStoreNotOpenException, RecordStoreException, RecordStoreFullException {
        checkWritable();
        int id = Storage.add(suite, name, data, offset, length);
        tellListeners(ADDED, id);
        return id;
    }

    public void setRecord(int id, byte[] data, int offset, int length)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException,
            RecordStoreFullException {
        checkWritable();
        Storage.set(suite, name, id, data, offset, length);
        tellListeners(CHANGED, id);
    }

    public void deleteRecord(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        checkWritable();
        Storage.delete(suite, name, id);
        tellListeners(DELETED, id);
    }

    public int getRecordSize(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        checkOpen();
        return Storage.recordSize(suite, name, id);
    }

    public int getRecord(int id, byte[] buffer, int offset)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        checkOpen();
        return Storage.read(suite, name, id, buffer, offset);
    }

    public byte[] getRecord(int id) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        checkOpen();
        return Storage.copyOf(suite, name, id);
    }

    public RecordEnumeration enumerateRecords(RecordFilter filter, RecordComparator comparator, boolean keepUpdated)
            throws RecordStoreNotOpenException {
        checkOpen();
        return new RecordCursor(this, filter, comparator, keepUpdated);
    }

    boolean isOpen() {
        return openCount > 0;
    }

    int[] recordIds() throws RecordStoreNotOpenException {
        checkOpen();
        return Storage.recordIds(suite, name);
    }

    private static RecordStore open(int suite, String name) {
        RecordStore store = findOpen(suite, name);
        if (store == null) {
            store = new RecordStore(suite, name);
            openStores.addElement(store);
        }
        store.openCount++;
        return store;
    }

    private static RecordStore findOpen(int suite, String name) {
        for (int i = 0; i < openStores.size(); i++) {
            RecordStore store = (RecordStore) openStores.elementAt(i);
            if (store.suite == suite && store.name.equals(name)) {
                return store;
            }
        }
        return null;
    }

    private static void checkName(String name) {
        if (name.length() == 0 || name.length() > MAX_NAME_LENGTH) {
            throw new IllegalArgumentException("a record store's name has 1 to 32 characters");
        }
    }

    private static int accessFor(int authmode, boolean writable) {
        if (authmode != AUTHMODE_PRIVATE && authmode != AUTHMODE_ANY) {
            throw new IllegalArgumentException("authmode " + authmode);
        }
        return authmode == AUTHMODE_PRIVATE ? Storage.PRIVATE : writable ? Storage.WRITABLE : Storage.READABLE;
    }

    private void checkOpen() throws RecordStoreNotOpenException {
        if (!isOpen()) {
            throw new RecordStoreNotOpenException(name);
        }
    }

    private void checkWritable() throws RecordStoreException {
        checkOpen();
        if (suite != Storage.OWN_SUITE && Storage.access(suite, name) != Storage.WRITABLE) {
            throw new SecurityException(name + " is read-only");
        }
    }

    private void tellListeners(int event, int id) {
        RecordListener[] current;
        synchronized (listeners) {
            current = new RecordListener[listeners.size()];
            listeners.copyInto(current);
        }
        for (int i = 0; i < current.length; i++) {
            if (event == ADDED) {
                current[i].recordAdded(this, id);
            } else if (event == CHANGED) {
                current[i].recordChanged(this, id);
            } else {
                current[i].recordDeleted(this, id);
            }
        }
    }
}
