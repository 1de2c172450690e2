package javax.microedition.lcdui;

import softkey.lcdui.Input;

/** Turns pointer events on a page into taps, scrolling, or events for an item that follows the pointer itself. */
final class PagePointer {
    private final Page page;
    private Cell pressed;
    private int pressY;
    private int scrollAtPress;
    private boolean dragging;
    private boolean onScrollBar;

    PagePointer(Page page) {
        this.page = page;
    }

    void handle(int type, int screenX, int screenY) {
        int x = screenX - page.screen.areaLeft();
        int y = screenY - page.originY();
        if (type == Input.POINTER_PRESS) {
            press(x, y, screenY);
        }
        if (onScrollBar) {
            int height = page.screen.areaHeight();
            page.scrollTo((int) ((long) (screenY - page.screen.areaTop()) * page.layout.height / height) - height / 2);
        } else if (pressed != null && pressed.item.followsPointer() && page.focus() == pressed.item) {
            pressed.item.onPointer(type, x - pressed.x, y - pressed.contentTop());
        } else if (type == Input.POINTER_DRAG) {
            dragging |= Math.abs(screenY - pressY) > Theme.LINE / 3;
            if (dragging) {
                page.scrollTo(scrollAtPress + pressY - screenY);
            }
        } else if (type == Input.POINTER_RELEASE && !dragging && pressed != null) {
            tap(x, y);
        }
    }

    private void press(int x, int y, int screenY) {
        pressY = screenY;
        scrollAtPress = page.scroll;
        dragging = false;
        onScrollBar = x >= page.screen.areaWidth() && page.maxScroll() > 0;
        boolean inArea = screenY >= page.screen.areaTop();
        pressed = inArea ? page.layout.cellAt(x, y) : null;
        if (pressed != null && pressed.item.followsPointer()) {
            page.moveFocus(pressed.item, Item.NO_DIRECTION);
            if (y < pressed.contentTop()) {
                pressed = null;
            }
        }
    }

    private void tap(int x, int y) {
        Cell cell = page.layout.cellAt(x, y);
        if (cell != null && cell.item == pressed.item && cell.item.takesFocus()) {
            page.moveFocus(cell.item, Item.NO_DIRECTION);
            cell.item.onTap(x - cell.x, y - cell.contentTop());
        }
    }
}
