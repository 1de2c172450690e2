package javax.microedition.lcdui;

/** Where the elements of a choice lie, one under another. It never changes, so it can be drawn from without a lock. */
final class ChoiceRows {
    static final ChoiceRows NONE = new ChoiceRows();

    final ChoiceElement[] elements;
    final int tallest;

    /** The top of each element, then the bottom of the last. Rows that were appended later use the rest. */
    private final int[] tops;
    private final int width;
    private final int edits;

    private ChoiceRows() {
        elements = new ChoiceElement[0];
        tops = new int[1];
        tallest = 0;
        width = 0;
        edits = -1;
    }

    /** Measures only the elements that are new, if the model has just been appended to. The caller locks the model. */
    ChoiceRows(ChoiceRows earlier, ChoiceModel model, int width, boolean wraps) {
        ChoiceRows kept = earlier.width == width && earlier.edits == model.edits ? earlier : NONE;
        this.width = width;
        edits = model.edits;
        elements = model.elements;
        if (elements.length < kept.tops.length) {
            tops = kept.tops;
        } else {
            tops = new int[2 * elements.length];
            System.arraycopy(kept.tops, 0, tops, 0, kept.tops.length);
        }
        int most = kept.tallest;
        for (int i = kept.elements.length; i < elements.length; i++) {
            int height = elements[i].height(model.type, width, wraps);
            tops[i + 1] = tops[i] + height;
            most = Math.max(most, height);
        }
        tallest = most;
    }

    /** For the index after the last, the height of them all. */
    int top(int index) {
        return tops[index];
    }

    /** -1 above the first, and the number of elements below the last. */
    int indexAt(int y) {
        int low = -1;
        for (int high = elements.length; low < high;) {
            int middle = (low + high + 1) >> 1;
            if (tops[middle] <= y) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
