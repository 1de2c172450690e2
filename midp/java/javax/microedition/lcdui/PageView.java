package javax.microedition.lcdui;

import java.util.Vector;
import softkey.lcdui.TextLines;

/** Draws the visible part of a page, and tells custom items when they come into view and leave it. */
final class PageView {
    private static final Graphics GRAPHICS = Window.SCREEN.getGraphics();

    private final Page page;
    private final Vector visibleCustomItems = new Vector();

    PageView(Page page) {
        this.page = page;
    }

    void draw() {
        Screen screen = page.screen;
        int top = screen.areaTop();
        int bottom = screen.areaBottom();
        int left = screen.areaLeft() - Theme.MARGIN;
        int width = screen.areaWidth() + 2 * Theme.MARGIN;
        Graphics g = GRAPHICS;
        g.reset(Window.SCREEN, 0, 0, left, top, width, bottom - top);
        g.setColor(Theme.PAPER);
        g.fillRect(left, top, width, bottom - top);
        drawScrollBar(g, left + width, top + Theme.PAD, screen.areaHeight());

        int originY = page.originY();
        Vector visible = page.layout.cellsBetween(top - originY, bottom - originY, 0, page.layout.cellCount());
        noteVisibility(visible);
        g.translate(screen.areaLeft(), originY);
        for (int i = 0; i < visible.size(); i++) {
            drawHighlight(g, (Cell) visible.elementAt(i));
        }
        for (int i = 0; i < visible.size(); i++) {
            drawCell(g, (Cell) visible.elementAt(i), top, bottom);
        }
    }

    void hideCustomItems() {
        noteVisibility(new Vector());
    }

    private void noteVisibility(Vector visibleCells) {
        Vector nowVisible = new Vector();
        for (int i = 0; i < visibleCells.size(); i++) {
            Item item = ((Cell) visibleCells.elementAt(i)).item;
            if (item instanceof CustomItem) {
                nowVisible.addElement(item);
            }
        }
        for (int i = 0; i < visibleCustomItems.size(); i++) {
            CustomItem item = (CustomItem) visibleCustomItems.elementAt(i);
            item.setInView(nowVisible.contains(item));
        }
        visibleCustomItems.removeAllElements();
        for (int i = 0; i < nowVisible.size(); i++) {
            visibleCustomItems.addElement(nowVisible.elementAt(i));
            ((CustomItem) nowVisible.elementAt(i)).setInView(true);
        }
    }

    private void drawScrollBar(Graphics g, int right, int top, int height) {
        int range = page.maxScroll();
        if (range > 0) {
            int thumb = Math.max(height * height / page.layout.height, Math.min(Theme.LINE, height / 2));
            int x = right - Theme.PAD - 1;
            g.setColor(Theme.TRACK);
            g.fillRect(x, top, Theme.PAD, height);
            g.setColor(Theme.MUTED);
            g.fillRect(x, top + (int) ((long) (height - thumb) * page.scroll / range), Theme.PAD, thumb);
        }
    }

    private void drawHighlight(Graphics g, Cell cell) {
        if (cell.item != page.focus() || !(page.screen instanceof Form) || !cell.item.wantsHighlight()) {
            return;
        }
        int rim = cell.text == null ? Math.max(Theme.PAD - 1, 1) : 0;
        boolean opaque = cell.item instanceof CustomItem && cell.item.labelShown.length() == 0
                || cell.item instanceof ImageItem;
        Theme.fillBox(g, opaque ? Theme.ACCENT : Theme.TINT, cell.x - rim, cell.y - rim, cell.width + 2 * rim,
                cell.height + 2 * rim);
    }

    private void drawCell(Graphics g, Cell cell, int areaTop, int areaBottom) {
        int x = page.screen.areaLeft() + cell.x;
        int y = page.originY() + cell.y;
        if (cell.text != null) {
            g.reset(Window.SCREEN, x, y, 0, areaTop, Window.WIDTH, areaBottom - areaTop);
            int color = cell.isLabel ? Theme.MUTED : ((StringItem) cell.item).shownColor();
            // A label is in a smaller font than the text beside it, so this puts both on one baseline.
            int lift = cell.isLabel ? descent(Theme.TEXT) - descent(cell.font) : 0;
            TextLines.drawText(g, cell.text, cell.font, color, 0, -lift);
            return;
        }
        int bottom = Math.min(y + cell.height, areaBottom);
        int labelHeight = cell.item.labelHeight(cell.width);
        if (labelHeight > 0 && confine(g, x, y, cell.width, areaTop, bottom)) {
            cell.item.wrapLabel(cell.width).draw(g, Theme.MUTED, 0, 0);
        }
        if (confine(g, x, y + labelHeight, cell.width, areaTop, bottom)) {
            cell.item.drawContent(g, cell.width, cell.height - labelHeight, cell.item == page.focus());
        }
    }

    private static int descent(Font font) {
        return font.getHeight() - font.getBaselinePosition();
    }

    private static boolean confine(Graphics g, int x, int y, int width, int areaTop, int bottom) {
        int top = Math.max(y, areaTop);
        if (width <= 0 || bottom <= top) {
            return false;
        }
        g.reset(Window.SCREEN, x, y, x, top, width, bottom - top);
        return true;
    }
}
