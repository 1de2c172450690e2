package javax.microedition.lcdui;

import softkey.lcdui.EventThread;
import softkey.lcdui.TextLines;
import softkey.util.Ranges;

public abstract class Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_TOP = 0x10;
    public static final int LAYOUT_BOTTOM = 0x20;
    public static final int LAYOUT_VCENTER = 0x30;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;
    public static final int LAYOUT_SHRINK = 0x400;
    public static final int LAYOUT_EXPAND = 0x800;
    public static final int LAYOUT_VSHRINK = 0x1000;
    public static final int LAYOUT_VEXPAND = 0x2000;
    public static final int LAYOUT_2 = 0x4000;
    public static final int PLAIN = 0;
    public static final int HYPERLINK = 1;
    public static final int BUTTON = 2;

    static final int NO_DIRECTION = 0;
    /** Bounds the heights that a game may choose, so that sums of them cannot overflow. */
    static final int MAX_HEIGHT = 1 << 16;
    private static final int ALL_DIRECTIVES = 0x7F33;

    Screen owner;
    /** Its index when it was last laid out, which spares a search. */
    int placedIndex;
    String labelGiven;
    String labelShown;
    int layoutDirectives;
    int lockedWidth = -1;
    int lockedHeight = -1;
    Command[] itemCommands = Command.NONE;
    Command defaultItemCommand;
    ItemCommandListener itemListener;
    private TextLines labelLines;

    Item(String label) {
        assignLabel(label);
    }

    public String getLabel() {
        return labelGiven;
    }

    public void setLabel(String label) {
        checkNotInAlert();
        assignLabel(label);
        relayout();
    }

    public int getLayout() {
        return layoutDirectives;
    }

    public void setLayout(int layout) {
        checkNotInAlert();
        assignLayout(layout);
        relayout();
    }

    public void addCommand(Command command) {
        checkNotInAlert();
        synchronized (Window.LOCK) {
            itemCommands = Command.with(itemCommands, command);
        }
        relayout();
    }

    public void removeCommand(Command command) {
        synchronized (Window.LOCK) {
            itemCommands = Command.without(itemCommands, command);
            if (command == defaultItemCommand) {
                defaultItemCommand = null;
            }
        }
        relayout();
    }

    public void setDefaultCommand(Command command) {
        checkNotInAlert();
        synchronized (Window.LOCK) {
            if (command != null) {
                itemCommands = Command.with(itemCommands, command);
            }
            defaultItemCommand = command;
        }
        relayout();
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        checkNotInAlert();
        itemListener = listener;
    }

    public int getMinimumWidth() {
        return leastWidth();
    }

    public int getMinimumHeight() {
        return leastHeight();
    }

    public int getPreferredWidth() {
        return wantedWidth();
    }

    public int getPreferredHeight() {
        return wantedHeight(wantedWidth());
    }

    public void setPreferredSize(int width, int height) {
        checkNotInAlert();
        if (width < -1 || height < -1) {
            throw new IllegalArgumentException("size below -1");
        }
        lockedWidth = width;
        lockedHeight = height;
        relayout();
    }

    public void notifyStateChanged() {
        if (!(owner instanceof Form)) {
            throw new IllegalStateException("the item is not in a Form");
        }
        EventThread.post(new Runnable() {
            public void run() {
                reportEdit();
            }
        });
    }

    // ---- Size. An item is its label above its content. ----

    abstract int leastContentWidth();

    abstract int leastContentHeight();

    /** The height is -1 unless it is locked. */
    abstract int wantedContentWidth(int height);

    abstract int wantedContentHeight(int width);

    final int leastWidth() {
        int labelWidth = labelShown.length() > 0 ? Math.min(wrapLabel(Theme.ITEM_WIDTH).widest, 3 * Theme.LINE) : 0;
        return Ranges.clamp(leastContentWidth(), labelWidth, Theme.ITEM_WIDTH);
    }

    final int leastHeight() {
        return labelHeight(Theme.ITEM_WIDTH) + leastContentHeight();
    }

    final int wantedWidth() {
        int width = lockedWidth;
        if (width < 0) {
            int contentHeight = lockedHeight < 0 ? -1 : Math.max(lockedHeight - labelHeight(Theme.ITEM_WIDTH), 0);
            width = Math.max(wantedContentWidth(contentHeight), wrapLabel(Theme.ITEM_WIDTH).widest);
        }
        return Ranges.clamp(width, leastWidth(), Theme.ITEM_WIDTH);
    }

    final int wantedHeight(int width) {
        if (lockedHeight >= 0) {
            return Math.max(Math.min(lockedHeight, MAX_HEIGHT), leastHeight());
        }
        return labelHeight(width) + Math.max(wantedContentHeight(width), leastContentHeight());
    }

    final int labelHeight(int width) {
        return labelShown.length() == 0 ? 0 : wrapLabel(width).height();
    }

    final TextLines wrapLabel(int width) {
        return labelLines = TextLines.wrap(labelLines, labelShown, Theme.LABEL, width);
    }

    boolean hasDirective(int directive) {
        return (layoutDirectives & directive) != 0;
    }

    /** Whether it has a row to itself, unless it has LAYOUT_2. */
    boolean standsAlone() {
        return labelShown.length() > 0;
    }

    /** Whether its row is set off from the rows around it. */
    boolean keepsDistance() {
        return true;
    }

    /** The size that its content was given. */
    void onPlaced(int width, int height) {
    }

    // ---- Drawing and input, in the content's coordinates ----

    abstract void drawContent(Graphics g, int width, int height, boolean focused);

    boolean takesFocus() {
        return itemCommands.length > 0;
    }

    /** Whether the page marks it when it has the focus. */
    boolean wantsHighlight() {
        return true;
    }

    void onEnter(int direction) {
    }

    void onLeave() {
    }

    /** Moves within the item. Returns false at its edge. */
    boolean stepFocus(int direction) {
        return false;
    }

    /** The top and bottom of where the user is within the item, or null for all of it. */
    int[] focusSpot() {
        return null;
    }

    /** Returns whether the key was used. */
    boolean onKey(int type, int key) {
        return false;
    }

    void onCharacter(char character) {
    }

    /** How the keypad enters text now, or null if the item takes none. */
    String inputModeLabel() {
        return null;
    }

    /** What the select key does. Returns false if that is nothing. */
    boolean activate() {
        Command[] commands = itemCommands;
        Command command = defaultItemCommand == null && commands.length == 1 ? commands[0] : defaultItemCommand;
        if (command != null) {
            fireCommand(command);
        }
        return command != null;
    }

    /** Names activate() on a soft key that is otherwise unused. */
    String actionLabel() {
        return "";
    }

    /** Whether it gets onPointer, where others get onTap and let a drag scroll the page. */
    boolean followsPointer() {
        return false;
    }

    void onPointer(int type, int x, int y) {
    }

    void onTap(int x, int y) {
        activate();
    }

    final void fireCommand(Command command) {
        ItemCommandListener listener = itemListener;
        if (listener != null) {
            listener.commandAction(command, this);
        }
    }

    // ---- Changes ----

    final void relayout() {
        Screen screen = owner;
        if (screen != null) {
            screen.page.relayout();
        }
    }

    final void redraw() {
        Screen screen = owner;
        if (screen != null) {
            screen.redrawIfShown();
        }
    }

    final void revealSpot() {
        Screen screen = owner;
        if (screen != null && screen.page.focus() == this) {
            screen.page.revealFocus();
        }
    }

    final void reportEdit() {
        Screen screen = owner;
        if (screen != null) {
            screen.onItemEdited(this);
        }
    }

    final void assignLayout(int layout) {
        if ((layout & ~ALL_DIRECTIVES) != 0) {
            throw new IllegalArgumentException("no such layout: " + layout);
        }
        layoutDirectives = layout;
    }

    static int checkAppearance(int mode) {
        if (mode < PLAIN || mode > BUTTON) {
            throw new IllegalArgumentException("no such appearance: " + mode);
        }
        return mode;
    }

    private void assignLabel(String label) {
        labelGiven = label;
        labelShown = TextLines.tidy(label).trim();
    }

    private void checkNotInAlert() {
        if (owner instanceof Alert) {
            throw new IllegalStateException("the item is in an Alert");
        }
    }
}
