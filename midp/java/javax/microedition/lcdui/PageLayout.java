package javax.microedition.lcdui;

import java.util.Vector;
import softkey.lcdui.TextLines;

/** Items set out in rows, by the rules that the specification gives for Form. */
final class PageLayout {
    private static final int HORIZONTAL = Item.LAYOUT_CENTER;
    private static final int VERTICAL = Item.LAYOUT_VCENTER;

    Item[] items = {};
    int height;

    private final int width;
    /** Row by row, so the cells of one item are together. */
    private final Vector placed = new Vector();
    private final Vector row = new Vector();
    /** The index of each item's first cell, and then the number of cells. */
    private int[] firstCells = {0};
    private int used;
    private int alignment = Item.LAYOUT_LEFT;
    private boolean afterNewline;
    private boolean wantsGap;

    /** What ending the last row changed, so that appended items can still join that row. */
    private int[] openWidths = {};
    private int openHeight;
    private boolean openWantsGap;

    PageLayout(Item[] items, int width) {
        this.width = width;
        extend(items);
    }

    /**
     * Takes the same items, unchanged, with more after them, and lays out only those and the last row. Returns the index
     * of the first cell that is new or may have moved.
     */
    int extend(Item[] longer) {
        reopenLastRow();
        int firstMoved = placed.size();
        if (firstCells.length <= longer.length) {
            int[] grown = new int[Math.max(longer.length + 1, 2 * firstCells.length)];
            System.arraycopy(firstCells, 0, grown, 0, firstCells.length);
            firstCells = grown;
        }
        for (int i = items.length; i < longer.length; i++) {
            longer[i].placedIndex = i;
            add(longer[i]);
            firstCells[i + 1] = placed.size() + row.size();
        }
        items = longer;
        endLastRow();
        return firstMoved;
    }

    int cellCount() {
        return placed.size();
    }

    Cell cell(int index) {
        return (Cell) placed.elementAt(index);
    }

    /** -1 for an item that takes no room or is not here. */
    int firstCellIndex(Item item) {
        int index = indexOf(item);
        return index < 0 || firstCells[index] == firstCells[index + 1] ? -1 : firstCells[index];
    }

    /** Null for an item that takes no room or is not here. */
    Cell firstCell(Item item) {
        int index = firstCellIndex(item);
        return index < 0 ? null : cell(index);
    }

    /** The item must have a first cell. */
    int bottomOf(Item item) {
        Cell last = cell(firstCells[indexOf(item) + 1] - 1);
        return last.y + last.height;
    }

    /** The cells that reach into the band from top to bottom, in order, from those with indices from start to end. */
    Vector cellsBetween(int top, int bottom, int start, int end) {
        for (int limit = end; start < limit;) {
            int middle = (start + limit) >>> 1;
            if (cell(middle).rowBottom > top) {
                limit = middle;
            } else {
                start = middle + 1;
            }
        }
        Vector found = new Vector();
        for (int i = start; i < end && cell(i).rowTop < bottom; i++) {
            Cell cell = cell(i);
            if (cell.y < bottom && cell.y + cell.height > top) {
                found.addElement(cell);
            }
        }
        return found;
    }

    Cell cellAt(int x, int y) {
        Vector cells = cellsBetween(y, y + 1, 0, cellCount());
        for (int i = 0; i < cells.size(); i++) {
            if (((Cell) cells.elementAt(i)).contains(x, y)) {
                return (Cell) cells.elementAt(i);
            }
        }
        return null;
    }

    private int indexOf(Item item) {
        int index = item.placedIndex;
        return index < items.length && items[index] == item ? index : ArrayEdits.indexOf(items, item);
    }

    private void endLastRow() {
        openWidths = new int[row.size()];
        for (int i = 0; i < openWidths.length; i++) {
            openWidths[i] = ((Cell) row.elementAt(i)).width;
        }
        openHeight = height;
        openWantsGap = wantsGap;
        endRow();
    }

    private void reopenLastRow() {
        int first = placed.size() - openWidths.length;
        for (int i = 0; i < openWidths.length; i++) {
            Cell cell = cell(first + i);
            cell.width = openWidths[i];
            used += cell.width;
            row.addElement(cell);
        }
        placed.setSize(first);
        height = openHeight;
        wantsGap = openWantsGap;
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
        cell.rowTop = height;
        cell.rowBottom = height + rowHeight;
        cell.x = x;
        cell.y = height + (vertical == Item.LAYOUT_TOP ? 0 : vertical == Item.LAYOUT_VCENTER ? spare / 2 : spare);
        placed.addElement(cell);
    }
}
