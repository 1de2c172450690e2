package javax.microedition.lcdui;

import softkey.lcdui.Input;
import softkey.lcdui.Phone;
import softkey.util.Ranges;
import softkey.vm.Machine;

public abstract class Canvas extends Displayable {
    public static final int UP = 1;
    public static final int LEFT = 2;
    public static final int RIGHT = 5;
    public static final int DOWN = 6;
    public static final int FIRE = 8;
    public static final int GAME_A = 9;
    public static final int GAME_B = 10;
    public static final int GAME_C = 11;
    public static final int GAME_D = 12;
    public static final int KEY_NUM0 = '0';
    public static final int KEY_NUM1 = '1';
    public static final int KEY_NUM2 = '2';
    public static final int KEY_NUM3 = '3';
    public static final int KEY_NUM4 = '4';
    public static final int KEY_NUM5 = '5';
    public static final int KEY_NUM6 = '6';
    public static final int KEY_NUM7 = '7';
    public static final int KEY_NUM8 = '8';
    public static final int KEY_NUM9 = '9';
    public static final int KEY_STAR = '*';
    public static final int KEY_POUND = '#';

    private static final int SEND_KEY = -10;
    private static final int END_KEY = -11;
    /** The names of Input.UP and the keys after it. */
    private static final String[] CONTROL_KEY_NAMES = {
        "UP", "DOWN", "LEFT", "RIGHT", "SELECT", "SOFT1", "SOFT2", "CLEAR",
    };
    /** The sizes of the smallest screens are those of the canvas: their phones kept the labels elsewhere. */
    private static final boolean ALWAYS_FILLS_SCREEN = Window.HEIGHT < 100 || Phone.hasQuirk("canvas-fills-screen");
    private static final boolean REPEATS_AS_PRESSES = Phone.hasQuirk("repeat-as-press");
    private static final boolean PAINTS_AT_ONCE = Phone.hasQuirk("immediate-repaint");
    private static final boolean SILENT_WHEN_REPLACED = Phone.hasQuirk("no-hide-notify");
    /** Every paint gets the same object, since games keep it, or a DirectGraphics around it. */
    private static final Graphics PAINT_GRAPHICS = Window.SCREEN.getGraphics();
    private static final Graphics FLUSH_GRAPHICS = Window.SCREEN.getGraphics();

    boolean suppressesGameKeys;
    boolean pollsKeyStates;
    private boolean fullScreenMode;
    private final Damage damage = new Damage();

    protected Canvas() {
    }

    protected abstract void paint(Graphics g);

    protected void showNotify() {
    }

    protected void hideNotify() {
    }

    protected void sizeChanged(int width, int height) {
    }

    protected void keyPressed(int keyCode) {
    }

    protected void keyRepeated(int keyCode) {
    }

    protected void keyReleased(int keyCode) {
    }

    protected void pointerPressed(int x, int y) {
    }

    protected void pointerDragged(int x, int y) {
    }

    protected void pointerReleased(int x, int y) {
    }

    public boolean isDoubleBuffered() {
        return true;
    }

    public boolean hasPointerEvents() {
        return Phone.hasPointer();
    }

    public boolean hasPointerMotionEvents() {
        return Phone.hasPointer();
    }

    public boolean hasRepeatEvents() {
        return true;
    }

    public int getKeyCode(int gameAction) {
        return Phone.codeOfAction(gameAction);
    }

    public int getGameAction(int keyCode) {
        return Phone.gameAction(keyCode);
    }

    public String getKeyName(int keyCode) {
        for (int i = 0; i < CONTROL_KEY_NAMES.length; i++) {
            if (Phone.codeOfKey(Input.UP + i) == keyCode) {
                return CONTROL_KEY_NAMES[i];
            }
        }
        if (keyCode <= 0 || keyCode > Character.MAX_VALUE) {
            // Handsets have these two keys, though they never reach a game here.
            if (keyCode == SEND_KEY || keyCode == END_KEY) {
                return keyCode == SEND_KEY ? "SEND" : "END";
            }
            throw new IllegalArgumentException("no key has the code " + keyCode);
        }
        return String.valueOf((char) keyCode);
    }

    public void setFullScreenMode(boolean mode) {
        if (fullScreenMode != mode) {
            fullScreenMode = mode;
            invalidateAll();
        }
    }

    public final void repaint() {
        repaint(0, 0, Window.WIDTH, Window.HEIGHT);
    }

    public final void repaint(int x, int y, int width, int height) {
        if (damage.add(x, y, width, height, Window.WIDTH, areaHeight()) && Window.front == this) {
            Phone.wake();
        }
        if (PAINTS_AT_ONCE && Window.front == this) {
            Window.service(this);
        } else {
            Phone.paceRepaint();
        }
    }

    public final void serviceRepaints() {
        Window.service(this);
    }

    final int screenKind() {
        return KIND_CANVAS;
    }

    /**
     * As on a phone, the bar is there with or without commands, and a title takes no room. Games measure themselves
     * before they add either.
     */
    final boolean hasSoftKeyBar() {
        return !fullScreenMode && !ALWAYS_FILLS_SCREEN;
    }

    final int areaTop() {
        return tickerShown != null && hasSoftKeyBar() ? Theme.TICKER_BAR : 0;
    }

    final int areaWidth() {
        return Window.WIDTH;
    }

    /** Commands that nothing listens to would only take the soft keys from keyPressed. */
    final Command[] offeredCommands() {
        return commandListener == null ? Command.NONE : screenCommands;
    }

    final void onShow() {
        try {
            showNotify();
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    final void onHide() {
        // A game may go on drawing with the Graphics of its last paint.
        PAINT_GRAPHICS.reset(Window.SCREEN, 0, 0, 0, 0, 0, 0);
        try {
            if (!SILENT_WHEN_REPLACED || Window.requested == this) {
                hideNotify();
            }
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    final void onKey(int type, int key) {
        int code = Phone.codeOfKey(key);
        // On some phones the digits have no game action, and some games suppress game keys yet steer by digits.
        if (suppressesGameKeys && Phone.gameAction(code) != 0 && (pollsKeyStates || key >= Input.UP)) {
            return;
        }
        if (type == Input.KEY_UP) {
            keyReleased(code);
        } else if (type == Input.KEY_DOWN || REPEATS_AS_PRESSES) {
            keyPressed(code);
        } else {
            keyRepeated(code);
        }
    }

    final void onCharacter(char character) {
        keyPressed(character);
        if (Window.front == this) {
            keyReleased(character);
        }
    }

    final void onPointer(int type, int x, int y) {
        if (!Phone.hasPointer()) {
            return;
        }
        int areaY = Ranges.clamp(y - areaTop(), 0, areaHeight() - 1);
        if (type == Input.POINTER_PRESS) {
            pointerPressed(x, areaY);
        } else if (type == Input.POINTER_DRAG) {
            pointerDragged(x, areaY);
        } else {
            pointerReleased(x, areaY);
        }
    }

    final void drawBars(SoftKeys keys) {
        if (hasSoftKeyBar()) {
            Bars.drawTicker(tickerShown, 0);
            Bars.drawSoftKeys(keys, titleText);
        }
    }

    final boolean needsPaint() {
        return !damage.isEmpty();
    }

    final void invalidateAll() {
        damage.add(0, 0, Window.WIDTH, Window.HEIGHT, Window.WIDTH, Window.HEIGHT);
        redrawIfShown();
    }

    final void paintGameArea() {
        if (!damage.confine(PAINT_GRAPHICS, areaTop(), areaHeight())) {
            return;
        }
        try {
            paint(PAINT_GRAPHICS);
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    final void copyToScreen(Image buffer, int x, int y, int width, int height) {
        int top = areaTop();
        FLUSH_GRAPHICS.reset(Window.SCREEN, 0, top, 0, top, Window.WIDTH, areaHeight());
        FLUSH_GRAPHICS.setClip(x, y, width, height);
        FLUSH_GRAPHICS.drawImage(buffer, 0, 0, Theme.TOP_LEFT);
    }
}
