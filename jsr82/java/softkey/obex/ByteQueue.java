package softkey.obex;

/** The part of a body that has not been sent, or not been read. */
final class ByteQueue {
    private byte[] bytes = new byte[0];
    private int start;
    private int end;

    int size() {
        return end - start;
    }

    void add(byte[] from) {
        add(from, 0, from.length);
    }

    void add(byte[] from, int offset, int length) {
        if (length > bytes.length - end) {
            byte[] larger = new byte[2 * size() + length];
            System.arraycopy(bytes, start, larger, 0, size());
            end = size();
            start = 0;
            bytes = larger;
        }
        System.arraycopy(from, offset, bytes, end, length);
        end += length;
    }

    /** Returns how many there were. */
    int take(byte[] into, int offset, int most) {
        int count = Math.min(most, size());
        System.arraycopy(bytes, start, into, offset, count);
        start += count;
        return count;
    }

    byte[] take(int most) {
        byte[] taken = new byte[Math.min(most, size())];
        take(taken, 0, taken.length);
        return taken;
    }

    byte[] takeAll() {
        return take(size());
    }
}
