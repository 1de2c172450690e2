package javax.microedition.lcdui;

import softkey.lcdui.Input;
import softkey.lcdui.Phone;
import softkey.util.Ranges;
import softkey.vm.Machine;

/** What the game throws during layout or painting is caught here, so that the rest of the Form still works. */
public abstract class CustomItem extends Item {
    protected static final int NONE = 0;
    protected static final int TRAVERSE_HORIZONTAL = 1;
    protected static final int TRAVERSE_VERTICAL = 2;
    protected static final int KEY_PRESS = 4;
    protected static final int KEY_RELEASE = 8;
    protected static final int KEY_REPEAT = 0x10;
    protected static final int POINTER_PRESS = 0x20;
    protected static final int POINTER_RELEASE = 0x40;
    protected static final int POINTER_DRAG = 0x80;

    private static final int ASK_MIN_WIDTH = 0;
    private static final int ASK_MIN_HEIGHT = 1;
    private static final int ASK_PREF_WIDTH = 2;
    private static final int ASK_PREF_HEIGHT = 3;

    private int grantedWidth = -1;
    private int grantedHeight = -1;
    private boolean inView;
    private boolean traversalInside;
    private boolean traversalStale;
    private int[] traversalSpot;

    protected CustomItem(String label) {
        super(label);
    }

    protected abstract int getMinContentWidth();

    protected abstract int getMinContentHeight();

    protected abstract int getPrefContentWidth(int height);

    protected abstract int getPrefContentHeight(int width);

    protected abstract void paint(Graphics g, int width, int height);

    protected void sizeChanged(int width, int height) {
    }

    protected boolean traverse(int direction, int viewportWidth, int viewportHeight, int[] visibleRectangle) {
        return false;
    }

    protected void traverseOut() {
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

    protected void showNotify() {
    }

    protected void hideNotify() {
    }

    public int getGameAction(int keyCode) {
        return Phone.gameAction(keyCode);
    }

    protected final int getInteractionModes() {
        int pointer = Phone.hasPointer() ? POINTER_PRESS | POINTER_RELEASE | POINTER_DRAG : 0;
        return TRAVERSE_HORIZONTAL | TRAVERSE_VERTICAL | KEY_PRESS | KEY_RELEASE | KEY_REPEAT | pointer;
    }

    protected final void invalidate() {
        traversalStale = true;
        relayout();
    }

    protected final void repaint() {
        if (inView) {
            redraw();
        }
    }

    protected final void repaint(int x, int y, int width, int height) {
        if (width > 0 && height > 0) {
            repaint();
        }
    }

    final int leastContentWidth() {
        return askSize(ASK_MIN_WIDTH, 0);
    }

    final int leastContentHeight() {
        return askSize(ASK_MIN_HEIGHT, 0);
    }

    final int wantedContentWidth(int height) {
        return askSize(ASK_PREF_WIDTH, height);
    }

    final int wantedContentHeight(int width) {
        return askSize(ASK_PREF_HEIGHT, width);
    }

    final void onPlaced(int width, int height) {
        if (width != grantedWidth || height != grantedHeight) {
            grantedWidth = width;
            grantedHeight = height;
            try {
                sizeChanged(width, height);
            } catch (Throwable escaped) {
                Machine.reportUncaught(escaped);
            }
        }
        if (traversalStale && traversalInside && askTraverse(NONE)) {
            revealSpot();
        }
        traversalStale = false;
    }

    final void setInView(boolean visible) {
        if (visible == inView) {
            return;
        }
        inView = visible;
        try {
            if (visible) {
                showNotify();
            } else {
                hideNotify();
            }
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
        g.setColor(Theme.PAPER);
        g.fillRect(0, 0, width, height);
        g.setColor(0);
        try {
            paint(g, width, height);
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    final boolean takesFocus() {
        return true;
    }

    final boolean wantsHighlight() {
        return !traversalInside;
    }

    final void onEnter(int direction) {
        traversalSpot = null;
        traversalInside = askTraverse(direction);
    }

    final boolean stepFocus(int direction) {
        return traversalInside && askTraverse(direction);
    }

    final int[] focusSpot() {
        return traversalSpot;
    }

    final void onLeave() {
        traversalInside = false;
        try {
            traverseOut();
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    /** Up and down always traverse. Left and right do so only in an item that has traversal of its own. */
    final boolean onKey(int type, int key) {
        boolean sideways = key == Input.LEFT || key == Input.RIGHT;
        if (key == Input.UP || key == Input.DOWN || sideways && traversalInside
                || key == Input.FIRE && defaultItemCommand != null) {
            return false;
        }
        int code = Phone.codeOfKey(key);
        if (type == Input.KEY_DOWN) {
            keyPressed(code);
        } else if (type == Input.KEY_REPEAT) {
            keyRepeated(code);
        } else {
            keyReleased(code);
        }
        return !sideways;
    }

    final void onCharacter(char character) {
        keyPressed(character);
        keyReleased(character);
    }

    final boolean followsPointer() {
        return Phone.hasPointer();
    }

    final void onPointer(int type, int x, int y) {
        if (type == Input.POINTER_PRESS) {
            pointerPressed(x, y);
        } else if (type == Input.POINTER_DRAG) {
            pointerDragged(x, y);
        } else {
            pointerReleased(x, y);
        }
    }

    private int askSize(int question, int otherSide) {
        try {
            int answer = question == ASK_MIN_WIDTH ? getMinContentWidth()
                    : question == ASK_MIN_HEIGHT ? getMinContentHeight()
                    : question == ASK_PREF_WIDTH ? getPrefContentWidth(otherSide) : getPrefContentHeight(otherSide);
            return Ranges.clamp(answer, 0, MAX_HEIGHT);
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
            return 0;
        }
    }

    private boolean askTraverse(int direction) {
        Screen screen = owner;
        Cell cell = screen == null || screen.page.layout == null ? null : screen.page.layout.firstCell(this);
        if (cell == null) {
            return false;
        }
        int viewTop = screen.page.scroll - cell.contentTop();
        int top = Ranges.clamp(viewTop, 0, grantedHeight);
        int bottom = Ranges.clamp(viewTop + screen.areaHeight(), top, grantedHeight);
        int[] rectangle = {0, top, grantedWidth, bottom - top};
        try {
            if (!traverse(direction, screen.areaWidth(), screen.areaHeight(), rectangle)) {
                return false;
            }
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
            return false;
        }
        top = Ranges.clamp(rectangle[1], 0, grantedHeight);
        traversalSpot = new int[] {top, top + Ranges.clamp(rectangle[3], 0, screen.areaHeight())};
        return true;
    }
}
