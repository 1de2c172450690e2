package java.util;

/**
 * Enumerates in the order that phones did: 11 buckets, growing to 2n + 1 at three quarters full, with the newest
 * entry first in its bucket and the last bucket first.
 */
public class Hashtable {
    private Entry[] buckets;
    private int count;

    public Hashtable(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        buckets = new Entry[Math.max(capacity, 1)];
    }

    public Hashtable() {
        this(11);
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public synchronized Enumeration keys() {
        return new Entries(buckets, true);
    }

    public synchronized Enumeration elements() {
        return new Entries(buckets, false);
    }

    public synchronized boolean contains(Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        for (Entries all = new Entries(buckets, false); all.hasMoreElements();) {
            if (all.nextElement().equals(value)) {
                return true;
            }
        }
        return false;
    }

    public synchronized boolean containsKey(Object key) {
        return find(key, key.hashCode()) != null;
    }

    public synchronized Object get(Object key) {
        int hash = key.hashCode();
        Entry[] table = buckets;
        for (Entry entry = table[(hash & 0x7fffffff) % table.length]; entry != null; entry = entry.next) {
            if (entry.hash == hash && (entry.key == key || entry.key.equals(key))) {
                return entry.value;
            }
        }
        return null;
    }

    protected void rehash() {
        Entry[] larger = new Entry[2 * buckets.length + 1];
        for (int i = buckets.length - 1; i >= 0; i--) {
            for (Entry entry = buckets[i]; entry != null;) {
                Entry following = entry.next;
                link(entry, larger);
                entry = following;
            }
        }
        buckets = larger;
    }

    public synchronized Object put(Object key, Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = key.hashCode();
        Entry entry = find(key, hash);
        if (entry == null) {
            if (count >= buckets.length * 3 / 4) {
                rehash();
            }
            entry = new Entry();
            entry.hash = hash;
            entry.key = key;
            link(entry, buckets);
            count++;
        }
        Object previous = entry.value;
        entry.value = value;
        return previous;
    }

    public synchronized Object remove(Object key) {
        Entry entry = find(key, key.hashCode());
        if (entry == null) {
            return null;
        }
        int index = (entry.hash & 0x7fffffff) % buckets.length;
        Entry before = buckets[index];
        if (before == entry) {
            buckets[index] = entry.next;
        } else {
            while (before.next != entry) {
                before = before.next;
            }
            before.next = entry.next;
        }
        count--;
        return entry.value;
    }

    public synchronized void clear() {
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = null;
        }
        count = 0;
    }

    public synchronized String toString() {
        StringBuffer text = new StringBuffer("{");
        for (Entries all = new Entries(buckets, true); all.hasMoreElements();) {
            Entry entry = all.nextEntry();
            text.append(entry.key).append('=').append(entry.value).append(all.hasMoreElements() ? ", " : "");
        }
        return text.append('}').toString();
    }

    private Entry find(Object key, int hash) {
        Entry entry = buckets[(hash & 0x7fffffff) % buckets.length];
        while (entry != null && !(entry.hash == hash && (entry.key == key || entry.key.equals(key)))) {
            entry = entry.next;
        }
        return entry;
    }

    private static void link(Entry entry, Entry[] table) {
        int index = (entry.hash & 0x7fffffff) % table.length;
        entry.next = table[index];
        table[index] = entry;
    }

    static final class Entry {
        int hash;
        Object key;
        Object value;
        Entry next;
    }

    /** Games change a table while they enumerate it, so this never objects. */
    static final class Entries implements Enumeration {
        private final Entry[] table;
        private final boolean givesKeys;
        private int bucket;
        private Entry upcoming;

        Entries(Entry[] table, boolean givesKeys) {
            this.table = table;
            this.givesKeys = givesKeys;
            bucket = table.length;
        }

        public boolean hasMoreElements() {
            while (upcoming == null && bucket > 0) {
                upcoming = table[--bucket];
            }
            return upcoming != null;
        }

        public Object nextElement() {
            Entry entry = nextEntry();
            return givesKeys ? entry.key : entry.value;
        }

        Entry nextEntry() {
            if (upcoming == null && !hasMoreElements()) {
                throw new NoSuchElementException();
            }
            Entry entry = upcoming;
            upcoming = entry.next;
            return entry;
        }
    }
}
