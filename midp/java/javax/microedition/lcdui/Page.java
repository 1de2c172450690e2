package javax.microedition.lcdui;

import java.util.Vector;
import softkey.util.Ranges;

import softkey.lcdui.Input;

/** A screen's items, with the focus and the scroll position. Other threads only replace items or ask for changes. */
final class Page {
    Item[] items = {};
    /** Items that do not fill the area stand in its middle. */
    boolean centred;

    final Screen screen;
    PageLayout layout;
    int scroll;

    private final PagePointer pointer = new PagePointer(this);
    private final PageView view = new PageView(this);
    private boolean layoutStale = true;
    private int laidOutHeight;
    private Item focus;
    private boolean focusEntered;
    private boolean revealPending;
    private Item sought;

    Page(Screen screen) {
        this.screen = screen;
    }

    void setItems(Item[] newItems) {
        items = newItems;
        relayout();
    }

    /** A long log costs no more for each line than a short one, because the items before stay as they were laid out. */
    void append(Item item) {
        items = (Item[]) ArrayEdits.insert(items, items.length, item, new Item[items.length + 1]);
        screen.redrawIfShown();
    }

    void relayout() {
        layoutStale = true;
        screen.redrawIfShown();
    }

    /** Scrolls to the item, and gives it the focus if it can take it. */
    void seek(Item item) {
        sought = item;
        screen.redrawIfShown();
    }

    /** Scrolls to the place within the focused item where the user is. */
    void revealFocus() {
        revealPending = true;
        screen.redrawIfShown();
    }

    Item focus() {
        return focus;
    }

    int maxScroll() {
        return Math.max(layout.height - screen.areaHeight(), 0);
    }

    /** Where the top of the layout is on the screen. */
    int originY() {
        int spare = centred ? Math.max(screen.areaHeight() - layout.height, 0) : 0;
        return screen.areaTop() + Theme.PAD + spare / 2 - scroll;
    }

    void scrollTo(int y) {
        int limited = Ranges.clamp(y, 0, maxScroll());
        if (limited != scroll) {
            scroll = limited;
            screen.redrawIfShown();
        }
    }

    /** Brings the layout, the focus and the scroll position up to date. */
    void prepare() {
        if (layoutStale || layout.items != items || laidOutHeight != screen.areaHeight()) {
            layOut();
        }
        Item target = sought;
        sought = null;
        if (target != null && layout.firstCell(target) != null) {
            if (target.takesFocus()) {
                moveFocus(target, Item.NO_DIRECTION);
            }
            reveal(layout.firstCell(target).y, layout.bottomOf(target));
        }
        if (focus != null && (layout.firstCell(focus) == null || !focus.takesFocus())) {
            suspendFocus();
            focus = null;
        }
        if (focus == null) {
            focus = firstFocusable(true, scroll, scroll + screen.areaHeight());
        }
        if (focus != null && !focusEntered) {
            moveFocus(focus, Item.NO_DIRECTION);
            revealPending &= focus.focusSpot() != null;
        }
        if (revealPending && focus != null) {
            reveal(focusTop(), focusBottom());
        }
        revealPending = false;
    }

    void draw() {
        prepare();
        view.draw();
    }

    void hide() {
        view.hideCustomItems();
    }

    void suspendFocus() {
        if (focusEntered) {
            focusEntered = false;
            focus.onLeave();
        }
    }

    void moveFocus(Item item, int direction) {
        if (item != focus || !focusEntered) {
            suspendFocus();
            focus = item;
            focusEntered = true;
            item.onEnter(direction);
            revealFocus();
        }
    }

    /** Returns false if neither the focused item nor the page has a use for the key. */
    boolean onKey(int type, int key) {
        prepare();
        if (focus != null && focus.onKey(type, key)) {
            return true;
        }
        if (type == Input.KEY_UP) {
            return false;
        }
        if (key == Input.UP || key == Input.DOWN) {
            moveVertically(key == Input.DOWN);
        } else if (key == Input.LEFT || key == Input.RIGHT) {
            moveAlongRow(key == Input.RIGHT);
        } else {
            return key == Input.FIRE && type == Input.KEY_DOWN && focus != null && focus.activate();
        }
        return true;
    }

    void onCharacter(char character) {
        prepare();
        if (focus != null) {
            focus.onCharacter(character);
        }
    }

    void onPointer(int type, int x, int y) {
        prepare();
        pointer.handle(type, x, y);
    }

    private void layOut() {
        Item[] latest;
        boolean extendable;
        synchronized (Window.LOCK) {
            latest = items;
            extendable = !layoutStale && laidOutHeight == screen.areaHeight();
            layoutStale = false;
        }
        int height = screen.areaHeight();
        // If memory runs out part of the way, the next attempt starts afresh.
        laidOutHeight = 0;
        int firstMoved = 0;
        if (extendable) {
            firstMoved = layout.extend(latest);
        } else {
            layout = new PageLayout(latest, screen.areaWidth());
        }
        laidOutHeight = height;
        scrollTo(scroll);
        for (int i = firstMoved; i < layout.cellCount(); i++) {
            Cell cell = layout.cell(i);
            if (cell.text == null) {
                cell.item.onPlaced(cell.width, Math.max(cell.y + cell.height - cell.contentTop(), 0));
            }
        }
    }

    /** The focus never jumps over text that the user has not had the chance to read: the page scrolls first. */
    private void moveVertically(boolean down) {
        int height = screen.areaHeight();
        int stride = Math.max(Math.min(3 * Theme.LINE, height - Theme.LINE), Theme.LINE);
        int next = scroll + (down ? stride : -stride);
        int direction = down ? Canvas.DOWN : Canvas.UP;
        if (focus != null && (down ? focusBottom() > scroll + height : focusTop() < scroll)) {
            scrollTo(next);
        } else if (focus != null && focus.stepFocus(direction)) {
            revealFocus();
        } else {
            Item neighbour = down ? firstFocusable(true, scroll, next + height)
                    : firstFocusable(false, next, scroll + height);
            if (neighbour != null) {
                moveFocus(neighbour, direction);
            } else {
                scrollTo(next);
            }
        }
    }

    private void moveAlongRow(boolean right) {
        int direction = right ? Canvas.RIGHT : Canvas.LEFT;
        if (focus == null) {
            return;
        }
        if (focus.stepFocus(direction)) {
            revealFocus();
            return;
        }
        Item neighbour = firstFocusable(right, layout.firstCell(focus).y, layout.bottomOf(focus));
        if (neighbour != null) {
            moveFocus(neighbour, direction);
        }
    }

    /** The nearest item after or before the focus that can take it and reaches into the band from top to bottom. */
    private Item firstFocusable(boolean forwards, int top, int bottom) {
        int from = focus == null ? -1 : layout.firstCellIndex(focus);
        Vector cells = layout.cellsBetween(top, bottom, forwards ? from + 1 : 0,
                forwards || from < 0 ? layout.cellCount() : from);
        for (int i = 0; i < cells.size(); i++) {
            Item item = ((Cell) cells.elementAt(forwards ? i : cells.size() - 1 - i)).item;
            if (item != focus && item.takesFocus()) {
                return item;
            }
        }
        return null;
    }

    private int focusTop() {
        Cell cell = layout.firstCell(focus);
        int[] spot = focus.focusSpot();
        // The label comes into view with the item's first line.
        return spot == null || spot[0] <= 0 ? cell.y : Math.min(cell.contentTop() + spot[0], layout.bottomOf(focus));
    }

    private int focusBottom() {
        int[] spot = focus.focusSpot();
        int bottom = layout.bottomOf(focus);
        return spot == null ? bottom : Math.min(layout.firstCell(focus).contentTop() + spot[1], bottom);
    }

    /** Of something taller than the area, the end that is nearer is shown. */
    private void reveal(int top, int bottom) {
        int showsBottom = bottom - screen.areaHeight();
        scrollTo(Ranges.clamp(scroll, Math.min(top, showsBottom), Math.max(top, showsBottom)));
    }
}
