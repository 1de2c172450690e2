package javax.microedition.lcdui;

import softkey.lcdui.TextLines;

/** One row of a choice: a mark, an image and a text. */
final class ChoiceElement {
    static final int MARK = Theme.LINE * 2 / 3 | 1;
    private static final int GAP = 2 * Theme.PAD;

    final String text;
    final Image image;
    final Image imageShown;
    Font font = Theme.TEXT;
    boolean selected;

    private TextLines lines;
    private final String textShown;

    ChoiceElement(String text, Image image) {
        if (text == null) {
            throw new NullPointerException("text");
        }
        this.text = text;
        this.image = image;
        textShown = TextLines.tidy(text).trim();
        imageShown = Theme.snapshot(image);
    }

    int naturalWidth(int type) {
        return textLeft(type) + font.stringWidth(textShown) + GAP;
    }

    int height(int type, int width, boolean wraps) {
        int textHeight = wraps ? wrap(type, width).height() : font.getHeight();
        return Math.max(textHeight, imageShown == null ? 0 : imageShown.getHeight()) + 2 * Theme.PAD;
    }

    void draw(Graphics g, int type, int y, int width, int height, boolean wraps, boolean highlighted) {
        if (highlighted) {
            Theme.fillBox(g, Theme.ACCENT, 0, y, width, height);
        }
        if (hasMark(type)) {
            drawMark(g, type == Choice.EXCLUSIVE, GAP, y + (height - MARK) / 2, highlighted);
        }
        if (imageShown != null) {
            g.drawImage(imageShown, imageLeft(type), y + (height - imageShown.getHeight()) / 2, Theme.TOP_LEFT);
        }
        int color = highlighted ? Theme.WHITE : Theme.INK;
        if (wraps) {
            TextLines wrapped = wrap(type, width);
            wrapped.draw(g, color, textLeft(type), y + (height - wrapped.height()) / 2);
        } else {
            String line = TextLines.shorten(TextLines.firstLine(textShown), font, textRoom(type, width));
            TextLines.drawText(g, line, font, color, textLeft(type), y + (height - font.getHeight()) / 2);
        }
    }

    private void drawMark(Graphics g, boolean round, int x, int y, boolean highlighted) {
        int corner = round ? MARK : Theme.PAD + 1;
        g.setColor(highlighted ? Theme.WHITE : selected ? Theme.ACCENT : Theme.MUTED);
        g.fillRoundRect(x, y, MARK, MARK, corner, corner);
        g.setColor(Theme.WHITE);
        g.fillRoundRect(x + 1, y + 1, MARK - 2, MARK - 2, corner - 2, corner - 2);
        if (!selected) {
            return;
        }
        g.setColor(Theme.ACCENT);
        int inset = Math.max(MARK / 5, 2);
        int inner = MARK - 2 * inset;
        if (round) {
            g.fillRoundRect(x + inset, y + inset, inner, inner, inner, inner);
            return;
        }
        int kneeX = x + inset + inner / 3;
        for (int stroke = 0; stroke < Math.max(MARK / 5, 2); stroke++) {
            int kneeY = y + inset + inner - 1 - stroke;
            g.drawLine(x + inset, kneeY - inner / 3, kneeX, kneeY);
            g.drawLine(kneeX, kneeY, x + inset + inner - 1, kneeY - (inner - 1 - inner / 3));
        }
    }

    private static boolean hasMark(int type) {
        return type == Choice.EXCLUSIVE || type == Choice.MULTIPLE;
    }

    private static int imageLeft(int type) {
        return hasMark(type) ? GAP + MARK + GAP : GAP;
    }

    private int textLeft(int type) {
        return imageLeft(type) + (imageShown == null ? 0 : imageShown.getWidth() + GAP);
    }

    private int textRoom(int type, int width) {
        return Math.max(width - textLeft(type) - GAP, 2 * Theme.LINE);
    }

    private TextLines wrap(int type, int width) {
        return lines = TextLines.wrap(lines, textShown, font, textRoom(type, width));
    }
}
