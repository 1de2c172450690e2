package javax.microedition.rms;

/** The RecordEnumeration of a store: a list of record numbers, and a place in it. */
final class RecordCursor implements RecordEnumeration {
    private final RecordStore store;
    private final RecordFilter filter;
    private final RecordComparator comparator;
    private boolean keptUpdated;
    private boolean destroyed;

    private int[] ids = new int[0];
    private int builtFromVersion;

    // Where the next step in each direction lands. Before the first step, these are the two ends.
    private int next;
    private int previous;
    private boolean moved;

    RecordCursor(RecordStore store, RecordFilter filter, RecordComparator comparator, boolean keptUpdated) {
        this.store = store;
        this.filter = filter;
        this.comparator = comparator;
        this.keptUpdated = keptUpdated;
        rebuild();
    }

    public synchronized int numRecords() {
        catchUp();
        return ids.length;
    }

    public synchronized boolean hasNextElement() {
        catchUp();
        return store.isOpen() && next < ids.length;
    }

    public synchronized boolean hasPreviousElement() {
        catchUp();
        return store.isOpen() && previous >= 0;
    }

    public synchronized int nextRecordId() throws InvalidRecordIDException {
        catchUp();
        return moveTo(next);
    }

    public synchronized int previousRecordId() throws InvalidRecordIDException {
        catchUp();
        return moveTo(previous);
    }

    public byte[] nextRecord() throws RecordStoreException {
        return store.getRecord(nextRecordId());
    }

    public byte[] previousRecord() throws RecordStoreException {
        return store.getRecord(previousRecordId());
    }

    public synchronized void reset() {
        checkUsable();
        moved = false;
        next = 0;
        previous = ids.length - 1;
    }

    public synchronized void rebuild() {
        checkUsable();
        select();
        reset();
    }

    public synchronized void keepUpdated(boolean keepUpdated) {
        catchUp();
        keptUpdated = keepUpdated;
        if (keepUpdated) {
            rebuild();
        }
    }

    public synchronized boolean isKeptUpdated() {
        checkUsable();
        return keptUpdated;
    }

    public synchronized void destroy() {
        checkUsable();
        destroyed = true;
        ids = null;
    }

    private void checkUsable() {
        if (destroyed) {
            throw new IllegalStateException("the enumeration was destroyed");
        }
    }

    private int moveTo(int index) throws InvalidRecordIDException {
        if (index < 0 || index >= ids.length) {
            throw new InvalidRecordIDException("no more records");
        }
        moved = true;
        next = index + 1;
        previous = index - 1;
        return ids[index];
    }

    /** Follows the store when next asked, so that an enumeration which is never destroyed costs its writes nothing. */
    private void catchUp() {
        checkUsable();
        if (!keptUpdated || storeVersion() == builtFromVersion) {
            return;
        }
        int[] before = ids;
        select();
        if (!moved) {
            reset();
            return;
        }
        // The place is after the last visited record that is still here.
        int visited = next - 1;
        int anchor = -1;
        while (visited >= 0 && (anchor = indexOf(before[visited])) < 0) {
            visited--;
        }
        boolean standsOnAnchor = visited == previous + 1;
        next = anchor + 1;
        previous = standsOnAnchor ? anchor - 1 : anchor;
    }

    private int storeVersion() {
        try {
            return store.getVersion();
        } catch (RecordStoreNotOpenException closed) {
            return builtFromVersion;
        }
    }

    private int indexOf(int id) {
        int index = ids.length - 1;
        while (index >= 0 && ids[index] != id) {
            index--;
        }
        return index;
    }

    private void select() {
        builtFromVersion = storeVersion();
        try {
            ids = store.recordIds();
        } catch (RecordStoreNotOpenException closed) {
            return;
        }
        if (filter == null && comparator == null) {
            return;
        }
        int[] all = ids;
        byte[][] data = new byte[all.length][];
        int[] kept = new int[all.length];
        int count = 0;
        for (int i = 0; i < all.length; i++) {
            try {
                data[i] = store.getRecord(all[i]);
            } catch (RecordStoreException deletedMeanwhile) {
                continue;
            }
            if (filter == null || filter.matches(data[i])) {
                kept[count++] = i;
            }
        }
        if (comparator != null) {
            sort(kept, new int[count], 0, count, data);
        }
        ids = new int[count];
        for (int i = 0; i < count; i++) {
            ids[i] = all[kept[i]];
        }
    }

    /** A merge sort, which is stable and ends whatever the comparator answers. */
    private void sort(int[] order, int[] spare, int from, int to, byte[][] data) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(order, spare, from, middle, data);
        sort(order, spare, middle, to, data);
        System.arraycopy(order, from, spare, from, to - from);
        for (int i = from, left = from, right = middle; i < to; i++) {
            boolean takeRight = left == middle
                    || right < to && comparator.compare(data[spare[left]], data[spare[right]]) > 0;
            order[i] = spare[takeRight ? right++ : left++];
        }
    }
}
