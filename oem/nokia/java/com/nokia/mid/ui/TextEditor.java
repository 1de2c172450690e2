package com.nokia.mid.ui;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.TextField;
import softkey.lcdui.EventThread;
import softkey.lcdui.Input;
import softkey.lcdui.KeypadTyping;
import softkey.lcdui.TextContent;
import softkey.nokia.Panes;

/** It is typed into as a TextField is. The phone has no input indicators and no touch keyboard to arrange. */
public class TextEditor extends CanvasItem implements S60TextEditor, TextEditorExtensionAccess {
    public static final int DISABLE_SMILEY_MODE = 0x400000;

    private final TextContent content;
    private final KeypadTyping typing;
    private final EditorView view;
    private TextEditorListener listener;
    private String initialInputMode;
    private boolean focused;
    private boolean touchEnabled = true;
    private int disabledTouchInputModes;
    private int preferredTouchMode;

    private TextEditor(String text, int maxSize, int constraints, int width, int height) {
        super(width, height);
        content = new TextContent(text, maxSize, constraints & ~DISABLE_SMILEY_MODE);
        typing = new KeypadTyping(content);
        view = new EditorView(content);
    }

    public static TextEditor createTextEditor(String text, int maxSize, int constraints, int width, int height) {
        return new TextEditor(text, maxSize, constraints, width, height);
    }

    public static TextEditor createTextEditor(int maxSize, int constraints, int width, int rows) {
        TextEditor editor = new TextEditor("", maxSize, constraints, width, rows * Font.getDefaultFont().getHeight());
        editor.view.multiline = rows > 1;
        return editor;
    }

    public void setTextEditorListener(TextEditorListener newListener) {
        listener = newListener;
    }

    public boolean hasFocus() {
        return focused && parent != null;
    }

    public void setFocus(boolean focus) {
        if (parent == null) {
            throw new IllegalStateException("the editor has no parent");
        }
        focused = focus;
        typing.begin();
        Panes.redraw();
    }

    public String getContent() {
        return content.text;
    }

    public void setContent(String text) {
        content.set(text);
        changed(TextEditorListener.ACTION_CONTENT_CHANGE);
    }

    public void insert(String text, int position) {
        content.insert(text, position);
        changed(TextEditorListener.ACTION_CONTENT_CHANGE);
    }

    public void delete(int offset, int length) {
        content.delete(offset, length);
        changed(TextEditorListener.ACTION_CONTENT_CHANGE);
    }

    public int size() {
        return content.text.length();
    }

    public int getMaxSize() {
        return content.maxSize;
    }

    public int setMaxSize(int maxSize) {
        content.setMaxSize(maxSize);
        changed(0);
        return maxSize;
    }

    public int getConstraints() {
        return content.constraints;
    }

    public void setConstraints(int constraints) {
        content.setConstraints(constraints & ~DISABLE_SMILEY_MODE);
        changed(0);
    }

    public String getInitialInputMode() {
        return initialInputMode;
    }

    public void setInitialInputMode(String characterSubset) {
        initialInputMode = characterSubset;
        typing.setInitialMode(characterSubset);
    }

    public int getCaretPosition() {
        return content.caret;
    }

    public void setCaret(int index) {
        setSelection(index, 0);
    }

    public void setCaretXY(int x, int y) {
        setCaret(laidOut().indexAt(x - left, y - top));
    }

    public String getSelection() {
        return content.text.substring(view.selectionStart(), view.selectionEnd());
    }

    public void setSelection(int index, int length) {
        if (index < 0 || length < 0 || !content.moveCaret(index + length)) {
            throw new StringIndexOutOfBoundsException(index);
        }
        typing.endCycle();
        changed(TextEditorListener.ACTION_CARET_MOVE);
        view.anchor = index;
    }

    public boolean isMultiline() {
        return view.multiline;
    }

    public void setMultiline(boolean multiline) {
        view.multiline = multiline;
        Panes.redraw();
    }

    public Font getFont() {
        return view.font;
    }

    public void setFont(Font font) {
        view.font = font == null ? Font.getDefaultFont() : font;
        Panes.redraw();
    }

    public int getBackgroundColor() {
        return view.background;
    }

    public void setBackgroundColor(int color) {
        view.background = color;
        Panes.redraw();
    }

    public int getForegroundColor() {
        return view.foreground;
    }

    public void setForegroundColor(int color) {
        view.foreground = color;
        Panes.redraw();
    }

    public void setHighlightBackgroundColor(int color) {
        view.highlightBackground = color;
        Panes.redraw();
    }

    public void setHighlightForegroundColor(int color) {
        view.highlightForeground = color;
        Panes.redraw();
    }

    public int getLineMarginHeight() {
        return 0;
    }

    public int getContentHeight() {
        return laidOut().lines.height();
    }

    public int getVisibleContentPosition() {
        return laidOut().scrollY;
    }

    public boolean isTouchEnabled() {
        return touchEnabled;
    }

    public void setTouchEnabled(boolean touchEnabled) {
        this.touchEnabled = touchEnabled;
    }

    public int getDisabledTouchInputModes() {
        return disabledTouchInputModes;
    }

    public void setDisabledTouchInputModes(int disabledTouchInputModes) {
        this.disabledTouchInputModes = disabledTouchInputModes;
    }

    public int getPreferredTouchMode() {
        return preferredTouchMode;
    }

    public void setPreferredTouchMode(int mode) {
        if ((mode & mode - 1) != 0) {
            throw new IllegalArgumentException("only one mode can be preferred");
        }
        preferredTouchMode = mode;
    }

    /** There is no panel to control. */
    public TextEditorTouchControl getTouchControl() {
        return null;
    }

    public int[] getIndicatorSize() {
        return new int[2];
    }

    public void setIndicatorLocation(int x, int y) {
    }

    public void setIndicatorVisibility(boolean shown) {
    }

    public void setDefaultIndicators() {
    }

    final void drawItem(Graphics g) {
        laidOut().draw(g, width, height, focused);
    }

    final int editedLength() {
        return focused && !content.has(TextField.UNEDITABLE) ? size() : -1;
    }

    final boolean takeKey(int type, int key) {
        if (!focused || key == Input.FIRE || key == Input.SOFT1 || key == Input.SOFT2) {
            return false;
        }
        if (key >= Input.UP && key <= Input.RIGHT && type != Input.KEY_UP) {
            moveCaretBy(key);
        } else if (key == Input.CLEAR && type != Input.KEY_UP) {
            takeCharacter('\b');
        } else if (type == Input.KEY_DOWN && editedLength() >= 0 && (deleteSelection() | typing.press(key))) {
            changed(TextEditorListener.ACTION_CONTENT_CHANGE | TextEditorListener.ACTION_CARET_MOVE);
        }
        return true;
    }

    final boolean takeCharacter(char character) {
        if (editedLength() < 0) {
            return false;
        }
        typing.endCycle();
        boolean edited = false;
        if (character == '\b') {
            edited = deleteSelection() || content.type(1, "");
        } else if (character >= ' ' || character == '\n' && view.multiline) {
            edited = deleteSelection() | content.type(0, String.valueOf(character));
        }
        if (edited) {
            changed(TextEditorListener.ACTION_CONTENT_CHANGE | TextEditorListener.ACTION_CARET_MOVE);
        }
        return true;
    }

    final boolean takeTouch(int x, int y) {
        if (focused && touchEnabled) {
            setCaret(laidOut().indexAt(x, y));
        }
        return focused && touchEnabled;
    }

    private void moveCaretBy(int key) {
        int step = key == Input.UP || key == Input.LEFT ? -1 : 1;
        int index = key <= Input.DOWN ? laidOut().indexBelowCaret(step) : content.caret + step;
        if (index >= 0 && index <= size()) {
            setCaret(index);
        } else if (key <= Input.DOWN) {
            changed(step < 0 ? TextEditorListener.ACTION_TRAVERSE_PREVIOUS : TextEditorListener.ACTION_TRAVERSE_NEXT);
        }
    }

    private boolean deleteSelection() {
        int length = view.selectionEnd() - view.selectionStart();
        content.moveCaret(view.selectionEnd());
        view.anchor = -1;
        return length > 0 && content.type(length, "");
    }

    private EditorView laidOut() {
        view.layOut(width, height);
        return view;
    }

    private void changed(final int actions) {
        view.anchor = -1;
        Panes.redraw();
        final TextEditorListener told = listener;
        if (told != null && actions != 0) {
            EventThread.post(new Runnable() {
                public void run() {
                    told.inputAction(TextEditor.this, actions);
                }
            });
        }
    }
}
