package javax.microedition.lcdui;

/** A rectangle of a page: a whole item, or one line's worth of a StringItem that flows. */
final class Cell {
    final Item item;
    /** Null for a whole item. */
    final String text;
    final Font font;
    final boolean isLabel;

    int x;
    int y;
    int width;
    int height;
    /** The edges of its row. Unlike its own, these never fall from one cell to the next. */
    int rowTop;
    int rowBottom;

    Cell(Item item, int width) {
        this.item = item;
        this.width = width;
        text = null;
        font = null;
        isLabel = false;
    }

    Cell(Item item, String text, Font font, boolean isLabel) {
        this.item = item;
        this.text = text;
        this.font = font;
        this.isLabel = isLabel;
        width = font.stringWidth(text);
        height = font.getHeight();
    }

    boolean isWholeWith(int directive) {
        return text == null && item.hasDirective(directive);
    }

    /** Where the item's content begins, below its label. */
    int contentTop() {
        return y + item.labelHeight(width);
    }

    boolean contains(int pointX, int pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }
}
