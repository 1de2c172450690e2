package javax.microedition.lcdui;

import softkey.vm.Machine;

public abstract class Displayable {
    /** In the order of ScreenKind in screen.h. */
    static final int KIND_CANVAS = 1;
    static final int KIND_FORM = 2;
    static final int KIND_LIST = 3;
    static final int KIND_TEXT_BOX = 4;
    static final int KIND_ALERT = 5;
    static final int KIND_MENU = 6;

    String titleText;
    Ticker tickerShown;
    Command[] screenCommands = Command.NONE;
    CommandListener commandListener;
    private int reportedHeight = -1;

    Displayable() {
        Window.install();
    }

    public String getTitle() {
        return titleText;
    }

    public void setTitle(String title) {
        titleText = title;
        redrawIfShown();
    }

    public Ticker getTicker() {
        return tickerShown;
    }

    public void setTicker(Ticker ticker) {
        tickerShown = ticker;
        redrawIfShown();
    }

    public boolean isShown() {
        return Window.front == this;
    }

    public void addCommand(Command command) {
        synchronized (Window.LOCK) {
            replaceCommands(Command.with(screenCommands, command));
        }
    }

    public void removeCommand(Command command) {
        synchronized (Window.LOCK) {
            replaceCommands(Command.without(screenCommands, command));
        }
    }

    public void setCommandListener(CommandListener listener) {
        if (commandListener != listener) {
            commandListener = listener;
            redrawIfShown();
        }
    }

    public int getWidth() {
        return areaWidth();
    }

    public int getHeight() {
        return areaHeight();
    }

    protected void sizeChanged(int width, int height) {
    }

    abstract int screenKind();

    /** The area is the part of the screen between the bars. */
    abstract int areaTop();

    abstract int areaWidth();

    int areaHeight() {
        return Math.max(areaBottom() - areaTop(), 1);
    }

    final int areaBottom() {
        return hasSoftKeyBar() ? Window.HEIGHT - Theme.SOFT_KEY_BAR : Window.HEIGHT;
    }

    boolean hasSoftKeyBar() {
        return true;
    }

    Command[] offeredCommands() {
        return screenCommands;
    }

    void fireCommand(Command command) {
        CommandListener listener = commandListener;
        if (listener != null) {
            listener.commandAction(command, this);
        }
    }

    Item focusedItem() {
        return null;
    }

    abstract void onShow();

    abstract void onHide();

    /** Another screen has become current, which is more than being hidden by a menu. */
    void onReplaced() {
    }

    abstract void onKey(int type, int key);

    /** In the coordinates of the whole screen. */
    abstract void onPointer(int type, int x, int y);

    abstract void onCharacter(char character);

    abstract void drawBars(SoftKeys keys);

    /** Draws the area, where the system owns it. */
    void drawContent() {
    }

    /** Has the game paint the area, where the game owns it. */
    void paintGameArea() {
    }

    boolean needsPaint() {
        return false;
    }

    void invalidateAll() {
        redrawIfShown();
    }

    final void redrawIfShown() {
        if (Window.front == this) {
            Window.redraw();
        }
    }

    /** Calls sizeChanged if the game has not heard of the present size. Only the height ever changes. */
    final void reportSize() {
        int height = areaHeight();
        if (height == reportedHeight) {
            return;
        }
        reportedHeight = height;
        invalidateAll();
        try {
            sizeChanged(areaWidth(), height);
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    private void replaceCommands(Command[] commands) {
        if (commands != screenCommands) {
            screenCommands = commands;
            redrawIfShown();
        }
    }
}
