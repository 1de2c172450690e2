package javax.microedition.lcdui;

import softkey.lcdui.Input;
import softkey.lcdui.KeypadTyping;
import softkey.lcdui.TextContent;
import softkey.lcdui.TextLines;
import softkey.util.Ranges;

public class TextField extends Item {
    public static final int ANY = 0;
    public static final int EMAILADDR = 1;
    public static final int NUMERIC = 2;
    public static final int PHONENUMBER = 3;
    public static final int URL = 4;
    public static final int DECIMAL = 5;
    public static final int CONSTRAINT_MASK = 0xFFFF;
    public static final int PASSWORD = 0x10000;
    public static final int UNEDITABLE = 0x20000;
    public static final int SENSITIVE = 0x40000;
    public static final int NON_PREDICTIVE = 0x80000;
    public static final int INITIAL_CAPS_WORD = 0x100000;
    public static final int INITIAL_CAPS_SENTENCE = 0x200000;

    private static final int INSET_X = 2 * Theme.PAD;
    private static final char BULLET = '\u2022';

    private final TextContent content;
    private final KeypadTyping keypad;
    private TextLines wrapped;
    /** The text as last placed. It has one character for each of the content's. */
    private TextLines placed;
    private int placedHeight;

    public TextField(String label, String text, int maxSize, int constraints) {
        super(label);
        content = new TextContent(text, maxSize, constraints);
        keypad = new KeypadTyping(content);
    }

    public String getString() {
        return content.text;
    }

    public void setString(String text) {
        content.set(text);
        changedByGame();
    }

    public int getChars(char[] data) {
        String text = content.text;
        if (data.length < text.length()) {
            throw new ArrayIndexOutOfBoundsException(data.length);
        }
        text.getChars(0, text.length(), data, 0);
        return text.length();
    }

    public void setChars(char[] data, int offset, int length) {
        content.set(data == null ? null : textOf(data, offset, length));
        changedByGame();
    }

    public void insert(String text, int position) {
        content.insert(text, position);
        changedByGame();
    }

    public void insert(char[] data, int offset, int length, int position) {
        content.insert(textOf(data, offset, length), position);
        changedByGame();
    }

    public void delete(int offset, int length) {
        content.delete(offset, length);
        changedByGame();
    }

    public int size() {
        return content.text.length();
    }

    public int getMaxSize() {
        return content.maxSize;
    }

    public int setMaxSize(int maxSize) {
        content.setMaxSize(maxSize);
        changedByGame();
        return maxSize;
    }

    public int getCaretPosition() {
        return content.caret;
    }

    public int getConstraints() {
        return content.constraints;
    }

    public void setConstraints(int constraints) {
        content.setConstraints(constraints);
        changedByGame();
    }

    public void setInitialInputMode(String characterSubset) {
        keypad.setInitialMode(characterSubset);
    }

    final int leastContentWidth() {
        return 2 * Theme.LINE;
    }

    final int leastContentHeight() {
        return Theme.LINE + 2 * Theme.PAD;
    }

    final int wantedContentWidth(int height) {
        return Theme.ITEM_WIDTH;
    }

    final int wantedContentHeight(int width) {
        Screen screen = owner;
        return Math.max(wrap(width).height() + 2 * Theme.PAD, screen instanceof TextBox ? screen.areaHeight() : 0);
    }

    final boolean standsAlone() {
        return true;
    }

    final void onPlaced(int width, int height) {
        placed = wrap(width);
        placedHeight = height;
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
        if (isEditable()) {
            Theme.drawField(g, 0, 0, width, height, focused);
        } else {
            Theme.fillBox(g, Theme.TRACK, 0, 0, width, height);
        }
        g.clipRect(1, 1, width - 2, height - 2);
        placed.draw(g, Theme.INK, INSET_X, textTop());
        if (focused && isEditable()) {
            g.setColor(Theme.ACCENT);
            g.fillRect(INSET_X + caretX(), textTop() + caretLine() * Theme.LINE + 1, (Theme.PAD + 1) / 2,
                    Theme.LINE - 2);
        }
    }

    final boolean takesFocus() {
        return true;
    }

    final void onEnter(int direction) {
        keypad.begin();
    }

    final boolean stepFocus(int direction) {
        if (!isEditable()) {
            return false;
        }
        keypad.endCycle();
        if (direction == Canvas.LEFT || direction == Canvas.RIGHT) {
            return content.moveCaret(content.caret + (direction == Canvas.LEFT ? -widthBeforeCaret() : widthAtCaret()));
        }
        int line = caretLine() + (direction == Canvas.DOWN ? 1 : -1);
        return line >= 0 && line < placed.count && moveCaretTo(line, caretX());
    }

    final int[] focusSpot() {
        if (!isEditable()) {
            return null;
        }
        int top = textTop() - Theme.PAD + caretLine() * Theme.LINE;
        return new int[] {top, top + leastContentHeight()};
    }

    final String inputModeLabel() {
        return isEditable() ? keypad.modeLabel() : null;
    }

    final boolean onKey(int type, int key) {
        if (!isEditable() || key > Input.POUND && key != Input.CLEAR) {
            return false;
        }
        if (key == Input.CLEAR && type != Input.KEY_UP) {
            onCharacter('\b');
        } else if (type == Input.KEY_DOWN) {
            afterTyping(keypad.press(key));
        }
        return true;
    }

    final void onCharacter(char character) {
        keypad.endCycle();
        if (!isEditable()) {
            return;
        }
        if (character == '\b') {
            afterTyping(content.type(widthBeforeCaret(), ""));
        } else if (character >= ' ' || character == '\n' && content.kind() == ANY) {
            afterTyping(content.type(0, String.valueOf(character)));
        }
    }

    final void onTap(int x, int y) {
        keypad.endCycle();
        if (y >= 0 && isEditable()) {
            moveCaretTo(Ranges.clamp((y - textTop()) / Theme.LINE, 0, placed.count - 1), x - INSET_X);
            revealSpot();
        }
    }

    /** -1 if the user cannot edit it. */
    final int editableLength() {
        return isEditable() ? content.text.length() : -1;
    }

    private boolean isEditable() {
        return !content.has(UNEDITABLE);
    }

    private static String textOf(char[] data, int offset, int length) {
        if (offset < 0 || length < 0 || length > data.length - offset) {
            throw new ArrayIndexOutOfBoundsException(offset);
        }
        return new String(data, offset, length);
    }

    private void changedByGame() {
        keypad.endCycle();
        relayout();
    }

    private void afterTyping(boolean changed) {
        relayout();
        revealSpot();
        if (changed) {
            reportEdit();
        }
    }

    private TextLines wrap(int width) {
        char[] shown = content.text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            if (content.has(PASSWORD)) {
                shown[i] = BULLET;
            } else if (shown[i] < ' ' && shown[i] != '\n') {
                shown[i] = ' ';
            }
        }
        return wrapped = TextLines.wrap(wrapped, new String(shown), Theme.TEXT, width - 2 * INSET_X);
    }

    /** A field whose height is locked slides its text to keep the caret inside. */
    private int textTop() {
        int caretBottom = (isEditable() ? caretLine() : 0) * Theme.LINE + leastContentHeight();
        return Theme.PAD - Math.max(caretBottom - placedHeight, 0);
    }

    private int caretLine() {
        return placed.lineAt(content.caret);
    }

    private int caretX() {
        int line = caretLine();
        int start = placed.start(line);
        int end = Ranges.clamp(content.caret, start, placed.end(line));
        return Theme.TEXT.substringWidth(placed.text, start, end - start);
    }

    /** The end of a line that was broken within a word is the start of the next, so the caret stops short of it. */
    private boolean moveCaretTo(int line, int x) {
        int last = line + 1 < placed.count ? placed.start(line + 1) - 1 : placed.end(line);
        return content.moveCaret(Math.min(placed.indexAt(line, x), last));
    }

    private int widthBeforeCaret() {
        return content.caret >= 2 && isSecondHalf(content.caret - 1) ? 2 : 1;
    }

    private int widthAtCaret() {
        return isSecondHalf(content.caret + 1) ? 2 : 1;
    }

    private boolean isSecondHalf(int index) {
        String text = content.text;
        return index >= 0 && index < text.length() && TextLines.isLowSurrogate(text.charAt(index));
    }
}
