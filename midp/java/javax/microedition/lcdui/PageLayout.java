package javax.microedition.lcdui;

import java.util.Vector;

/** Items set out in rows, by the rules that the specification gives for Form. */
final class PageLayout {
    private static final int HORIZONTAL = Item.LAYOUT_CENTER;
    private static final int VERTICAL = Item.LAYOUT_VCENTER;

    final Item[] items;
    /** Row by row, so the cells of one item are together. */
    final Cell[] cells;
    int height;

    private final int width;
    private final Vector placed = new Vector();
    private final Vector row = new Vector();
    /** The index of each item's first cell, and then the number of cells. */
    private final int[] firstCells;
    private int used;
    private int alignment = Item.LAYOUT_LEFT;
    private boolean afterNewline;
    private boolean wantsGap;

    PageLayout(Item[] items, int width) {
        this.items = items;
        this.width = width;
        firstCells = new int[items.length + 1];
        for (int i = 0; i < items.length; i++) {
            add(items[i]);
            firstCells[i + 1] = placed.size() + row.size();
        }
        endRow();
        cells = new Cell[placed.size()];
        placed.copyInto(cells);
    }

    /** Null for an item that takes no room or is not here. */
    Cell firstCell(Item item) {
        int index = ArrayEdits.indexOf(items, item);
        return index < 0 || firstCells[index] == firstCells[index + 1] ? null : cells[firstCells[index]];
    }

    /** The item must have a first cell. */
    int bottomOf(Item item) {
        Cell last = cells[firstCells[ArrayEdits.indexOf(items, item) + 1] - 1];
        return last.y + last.height;
    }

    Cell cellAt(int x, int y) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i].contains(x, y)) {
                return cells[i];
            }
        }
        return null;
    }

    private void add(Item item) {
        int before = alignment;
        int wanted = item.layoutDirectives & HORIZONTAL;
        if (wanted != 0 && wanted != alignment) {
            endRow();
            alignment = wanted;
        }
        boolean alone = item.standsAlone() && !item.hasDirective(Item.LAYOUT_2);
        if (alone || item.hasDirective(Item.LAYOUT_NEWLINE_BEFORE)) {
            endRow();
        }
        if (item instanceof StringItem && ((StringItem) item).flows()) {
            addFlowing((StringItem) item, alone);
        } else {
            addWhole(item);
        }
        // In MIDP 1.0, an image's alignment was its own and did not pass to the items after it.
        boolean ownAlignment = item instanceof ImageItem && !item.hasDirective(Item.LAYOUT_2) && alignment != before;
        if (alone || ownAlignment || item.hasDirective(Item.LAYOUT_NEWLINE_AFTER)) {
            endRow();
        }
        if (ownAlignment) {
            alignment = before;
        }
    }

    private void addWhole(Item item) {
        boolean shrinks = item.hasDirective(Item.LAYOUT_SHRINK);
        int wanted = Math.min(shrinks ? item.leastWidth() : item.wantedWidth(), width);
        if (used + wanted > width) {
            endRow();
        }
        append(new Cell(item, wanted));
    }

    private void addFlowing(StringItem item, boolean alone) {
        String label = item.labelShown;
        String text = item.textShown;
        Font font = item.shownFont();
        if (label.length() > 0) {
            wantsGap |= row.isEmpty();
            addLines(item, TextLines.wrap(null, label + ' ', Theme.LABEL, width - used, width), true);
            if (alone && used + font.stringWidth(text) > width) {
                endRow();
            }
        }
        addLines(item, item.wrapText(text, font, width - used, width), false);
    }

    private void addLines(Item item, TextLines lines, boolean isLabel) {
        for (int i = 0; i < lines.count; i++) {
            if (lines.end(i) > lines.start(i)) {
                append(new Cell(item, lines.line(i), lines.font, isLabel));
            }
            boolean newline = lines.endsWithNewline(i);
            if (newline && afterNewline) {
                height += lines.font.getHeight();
            }
            if (i + 1 < lines.count) {
                endRow();
            }
            afterNewline |= newline;
        }
    }

    private void append(Cell cell) {
        row.addElement(cell);
        used += cell.width;
        afterNewline = false;
    }

    private void endRow() {
        if (row.isEmpty()) {
            return;
        }
        Cell[] members = new Cell[row.size()];
        row.copyInto(members);
        row.removeAllElements();
        int spare = expand(members, regrowShrunk(members, Math.max(width - used, 0)));
        used = 0;

        int rowHeight = 0;
        boolean spaced = false;
        for (int i = 0; i < members.length; i++) {
            rowHeight = Math.max(rowHeight, measure(members[i]));
            spaced |= members[i].text == null && members[i].item.keepsDistance();
        }
        if ((spaced || wantsGap) && !placed.isEmpty()) {
            height += 2 * Theme.PAD;
        }
        wantsGap = spaced;

        int x = alignment == Item.LAYOUT_RIGHT ? spare : alignment == Item.LAYOUT_CENTER ? spare / 2 : 0;
        for (int i = 0; i < members.length; i++) {
            place(members[i], x, rowHeight);
            x += members[i].width;
        }
        height += rowHeight;
    }

    /** Shares spare width among shrunk items, in proportion to what each gave up. Returns what is left. */
    private static int regrowShrunk(Cell[] members, int spare) {
        int[] givenUp = new int[members.length];
        int total = 0;
        for (int i = 0; i < members.length; i++) {
            if (members[i].isWholeWith(Item.LAYOUT_SHRINK)) {
                givenUp[i] = Math.max(members[i].item.wantedWidth() - members[i].width, 0);
                total += givenUp[i];
            }
        }
        int shared = Math.min(spare, total);
        int left = spare - shared;
        for (int i = 0; total > 0; i++) {
            int share = shared * givenUp[i] / total;
            members[i].width += share;
            shared -= share;
            total -= givenUp[i];
        }
        return left;
    }

    private static int expand(Cell[] members, int spare) {
        int takers = 0;
        for (int i = 0; i < members.length; i++) {
            takers += members[i].isWholeWith(Item.LAYOUT_EXPAND) ? 1 : 0;
        }
        for (int i = 0; takers > 0; i++) {
            if (members[i].isWholeWith(Item.LAYOUT_EXPAND)) {
                int share = spare / takers--;
                members[i].width += share;
                spare -= share;
            }
        }
        return spare;
    }

    /** Sets a cell's height, and returns how much of it the row must provide. */
    private static int measure(Cell cell) {
        if (cell.text == null) {
            cell.height = cell.item.wantedHeight(cell.width);
        }
        return cell.isWholeWith(Item.LAYOUT_VSHRINK) ? cell.item.leastHeight() : cell.height;
    }

    private void place(Cell cell, int x, int rowHeight) {
        cell.height = cell.isWholeWith(Item.LAYOUT_VEXPAND) ? rowHeight : Math.min(cell.height, rowHeight);
        int spare = rowHeight - cell.height;
        int vertical = cell.item.layoutDirectives & VERTICAL;
        cell.x = x;
        cell.y = height + (vertical == Item.LAYOUT_TOP ? 0 : vertical == Item.LAYOUT_VCENTER ? spare / 2 : spare);
        placed.addElement(cell);
    }
}
