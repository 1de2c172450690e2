package softkey.lcdui;

import javax.microedition.lcdui.TextField;
import softkey.util.Ranges;

/** The text of a field and its caret, kept within the field's size and constraints. */
public final class TextContent {
    private static final int ALL_MODIFIERS = 0x3F0000;
    private static final String DIALLING_MARKS = "+*#pwPW -()";

    public String text = "";
    public int caret;
    public int maxSize;
    public int constraints;

    public TextContent(String initial, int maxSize, int constraints) {
        setConstraints(constraints);
        setMaxSize(maxSize);
        set(initial);
    }

    public int kind() {
        return constraints & TextField.CONSTRAINT_MASK;
    }

    public boolean has(int modifier) {
        return (constraints & modifier) != 0;
    }

    public synchronized void set(String newText) {
        replace(0, text.length(), newText == null ? "" : newText);
        caret = text.length();
    }

    public synchronized void insert(String inserted, int position) {
        int at = Ranges.clamp(position, 0, text.length());
        replace(at, at, inserted);
    }

    public synchronized void delete(int offset, int length) {
        if (offset < 0 || length < 0 || length > text.length() - offset) {
            throw new StringIndexOutOfBoundsException(offset);
        }
        replace(offset, offset + length, "");
    }

    public synchronized void setMaxSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("maximum size " + size);
        }
        if (text.length() > size) {
            replace(size, text.length(), "");
        }
        maxSize = size;
    }

    public synchronized void setConstraints(int newConstraints) {
        if ((newConstraints & ~ALL_MODIFIERS) < 0 || (newConstraints & ~ALL_MODIFIERS) > TextField.DECIMAL) {
            throw new IllegalArgumentException("no such constraints: " + newConstraints);
        }
        constraints = newConstraints;
        if (!allows(text, false)) {
            set("");
        }
    }

    /** Replaces some characters before the caret for the user. Returns false if that is not allowed. */
    public synchronized boolean type(int erased, String typed) {
        int start = caret - erased;
        if (start < 0) {
            return false;
        }
        String result = text.substring(0, start) + typed + text.substring(caret);
        if (result.length() > maxSize || !allows(result, true)) {
            return false;
        }
        text = result;
        caret = start + typed.length();
        return true;
    }

    public synchronized boolean toggleSign() {
        boolean negative = text.startsWith("-");
        int fromEnd = text.length() - caret;
        caret = negative ? 1 : 0;
        boolean changed = negative ? type(1, "") : type(0, "-");
        caret = Math.max(text.length() - fromEnd, 0);
        return changed;
    }

    public synchronized boolean moveCaret(int index) {
        if (index < 0 || index > text.length()) {
            return false;
        }
        caret = index;
        return true;
    }

    private void replace(int start, int end, String inserted) {
        String result = text.substring(0, start).concat(inserted).concat(text.substring(end));
        if (result.length() > maxSize) {
            throw new IllegalArgumentException("longer than the maximum size of " + maxSize);
        }
        if (!allows(result, false)) {
            throw new IllegalArgumentException("the constraints do not allow \"" + result + "\"");
        }
        caret = caret >= end ? caret + result.length() - text.length() : Math.min(caret, start);
        text = result;
    }

    /** While the user is typing, a number may still lack its digits. */
    private boolean allows(String candidate, boolean unfinished) {
        int kind = kind();
        if (kind != TextField.NUMERIC && kind != TextField.DECIMAL && kind != TextField.PHONENUMBER) {
            return true;
        }
        boolean hasDigit = false;
        for (int i = 0; i < candidate.length(); i++) {
            char c = candidate.charAt(i);
            if (c >= '0' && c <= '9') {
                hasDigit = true;
            } else if (kind == TextField.PHONENUMBER ? DIALLING_MARKS.indexOf(c) < 0
                    : !(c == '-' && i == 0 || c == '.' && kind == TextField.DECIMAL && candidate.indexOf(c) == i)) {
                return false;
            }
        }
        if (!hasDigit) {
            return unfinished || candidate.length() == 0 || kind == TextField.PHONENUMBER;
        }
        return kind != TextField.NUMERIC || fitsInt(candidate);
    }

    private static boolean fitsInt(String number) {
        try {
            Integer.parseInt(number);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }
}
