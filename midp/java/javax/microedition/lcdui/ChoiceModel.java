package javax.microedition.lcdui;

import softkey.util.Ranges;

/** The elements of a choice and which of them are selected, by the rules of Choice. */
final class ChoiceModel {
    final int type;
    ChoiceElement[] elements = {};
    /** The element that the user is on. In an implicit choice it is the selected one. */
    int cursor;
    /** Counts the changes, other than appends, that may move or resize elements. */
    int edits;

    ChoiceModel(int type, String[] texts, Image[] images) {
        this.type = type;
        if (images != null && images.length != texts.length) {
            throw new IllegalArgumentException("there are not as many images as strings");
        }
        elements = new ChoiceElement[texts.length];
        for (int i = 0; i < texts.length; i++) {
            elements[i] = new ChoiceElement(texts[i], images == null ? null : images[i]);
        }
        if (texts.length > 0 && type != Choice.MULTIPLE) {
            elements[0].selected = true;
        }
    }

    ChoiceElement get(int index) {
        ChoiceElement[] all = elements;
        ArrayEdits.checkIndex(index, all.length);
        return all[index];
    }

    synchronized int append(ChoiceElement element) {
        insert(elements.length, element);
        return elements.length - 1;
    }

    synchronized void insert(int index, ChoiceElement element) {
        int count = elements.length;
        ArrayEdits.checkIndex(index, count + 1);
        element.selected = count == 0 && type != Choice.MULTIPLE;
        elements = (ChoiceElement[]) ArrayEdits.insert(elements, index, element, new ChoiceElement[count + 1]);
        if (index < count) {
            edits++;
        }
        if (count > 0 && index <= cursor) {
            cursor++;
        }
    }

    synchronized void replace(int index, ChoiceElement element) {
        ChoiceElement old = get(index);
        element.selected = old.selected;
        element.font = old.font;
        edits++;
        elements = (ChoiceElement[]) ArrayEdits.replace(elements, index, element, new ChoiceElement[elements.length]);
    }

    synchronized void delete(int index) {
        boolean wasSelected = get(index).selected;
        edits++;
        elements = (ChoiceElement[]) ArrayEdits.remove(elements, index, new ChoiceElement[elements.length - 1]);
        int last = elements.length - 1;
        cursor = Ranges.clamp(index < cursor ? cursor - 1 : cursor, 0, last);
        if (wasSelected && type != Choice.MULTIPLE && last >= 0) {
            elements[Math.min(index, last)].selected = true;
        }
    }

    synchronized void clear() {
        elements = new ChoiceElement[0];
        cursor = 0;
        edits++;
    }

    synchronized void noteResize() {
        edits++;
    }

    synchronized int selectedIndex() {
        for (int i = 0; i < elements.length && type != Choice.MULTIPLE; i++) {
            if (elements[i].selected) {
                return i;
            }
        }
        return -1;
    }

    synchronized void select(int index, boolean selected) {
        ChoiceElement element = get(index);
        if (type == Choice.MULTIPLE) {
            element.selected = selected;
        } else if (selected) {
            elements[selectedIndex()].selected = false;
            element.selected = true;
            cursor = index;
        }
    }

    /** Returns false if there is no such element. */
    synchronized boolean moveCursor(int index) {
        if (index < 0 || index >= elements.length) {
            return false;
        }
        cursor = index;
        if (type == Choice.IMPLICIT) {
            select(index, true);
        }
        return true;
    }

    /** Selects or toggles an element for the user. Returns whether anything changed. */
    synchronized boolean choose(int index) {
        if (index < 0 || index >= elements.length || elements[index].selected && type != Choice.MULTIPLE) {
            return false;
        }
        select(index, !elements[index].selected);
        return true;
    }

    synchronized int readFlags(boolean[] flags) {
        checkLength(flags);
        int count = 0;
        for (int i = 0; i < flags.length; i++) {
            flags[i] = i < elements.length && elements[i].selected;
            count += flags[i] ? 1 : 0;
        }
        return count;
    }

    synchronized void writeFlags(boolean[] flags) {
        checkLength(flags);
        if (type != Choice.MULTIPLE && elements.length > 0) {
            int first = 0;
            while (first < elements.length && !flags[first]) {
                first++;
            }
            select(first % elements.length, true);
            return;
        }
        for (int i = 0; i < elements.length; i++) {
            elements[i].selected = flags[i];
        }
    }

    private void checkLength(boolean[] flags) {
        if (flags.length < elements.length) {
            throw new IllegalArgumentException("fewer flags than elements");
        }
    }
}
