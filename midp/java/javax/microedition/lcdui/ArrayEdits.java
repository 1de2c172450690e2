package javax.microedition.lcdui;

/**
 * Lists of commands, items and elements are arrays that are replaced, never changed. So the event thread can lay out
 * and paint from one, calling into the game as it goes, without a lock.
 */
final class ArrayEdits {
    private ArrayEdits() {
    }

    static int indexOf(Object[] array, Object element) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] == element) {
                return i;
            }
        }
        return -1;
    }

    static Object[] insert(Object[] array, int index, Object element, Object[] result) {
        System.arraycopy(array, 0, result, 0, index);
        result[index] = element;
        System.arraycopy(array, index, result, index + 1, array.length - index);
        return result;
    }

    static Object[] replace(Object[] array, int index, Object element, Object[] result) {
        System.arraycopy(array, 0, result, 0, array.length);
        result[index] = element;
        return result;
    }

    static Object[] remove(Object[] array, int index, Object[] result) {
        System.arraycopy(array, 0, result, 0, index);
        System.arraycopy(array, index + 1, result, index, result.length - index);
        return result;
    }

    static void checkIndex(int index, int limit) {
        if (index < 0 || index >= limit) {
            throw new IndexOutOfBoundsException(String.valueOf(index));
        }
    }
}
