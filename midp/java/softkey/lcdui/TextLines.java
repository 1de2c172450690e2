package softkey.lcdui;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** A text broken into lines: at newlines, then between words, then wherever it must be. */
public final class TextLines {
    private static final String ELLIPSIS = "\u2026";
    /** From here on, scripts are written without spaces and may break anywhere. */
    private static final char FIRST_IDEOGRAPH = '\u2E80';

    public final String text;
    public final Font font;
    public int count;
    public int widest;

    private final int firstWidth;
    private final int width;
    /** The start and the end of each line. */
    private int[] bounds = new int[8];

    /** The first line is left empty if it is narrower than the rest and no word fits on it. */
    private TextLines(String text, Font font, int firstWidth, int width) {
        this.text = text;
        this.font = font;
        this.firstWidth = firstWidth;
        this.width = width;
        for (int start = 0; start >= 0;) {
            start = addLine(start, count == 0 ? firstWidth : width);
        }
    }

    /** Gives back the earlier result, which may be null, if it still holds. */
    public static TextLines wrap(TextLines earlier, String text, Font font, int firstWidth, int width) {
        boolean holds = earlier != null && earlier.font == font && earlier.firstWidth == firstWidth
                && earlier.width == width && earlier.text.equals(text);
        return holds ? earlier : new TextLines(text, font, firstWidth, width);
    }

    public static TextLines wrap(TextLines earlier, String text, Font font, int width) {
        return wrap(earlier, text, font, width, width);
    }

    public int start(int line) {
        return bounds[2 * line];
    }

    public int end(int line) {
        return bounds[2 * line + 1];
    }

    public String line(int line) {
        return text.substring(start(line), end(line));
    }

    public boolean endsWithNewline(int line) {
        return line + 1 < count && start(line + 1) > end(line) && text.charAt(start(line + 1) - 1) == '\n';
    }

    public int height() {
        return count * font.getHeight();
    }

    public int lineAt(int index) {
        int line = count - 1;
        while (line > 0 && start(line) > index) {
            line--;
        }
        return line;
    }

    /** The place between two characters of a line that is nearest to x. */
    public int indexAt(int line, int x) {
        int index = start(line);
        for (int passed = 0; index < end(line); index++) {
            int step = font.charWidth(text.charAt(index));
            if (passed + step / 2 >= x) {
                break;
            }
            passed += step;
        }
        return index;
    }

    public void draw(Graphics g, int color, int x, int y) {
        int lineHeight = font.getHeight();
        int last = Math.min(count - 1, (g.getClipY() + g.getClipHeight() - y) / lineHeight);
        for (int i = Math.max(0, (g.getClipY() - y) / lineHeight); i <= last; i++) {
            drawText(g, line(i), font, color, x, y + i * lineHeight);
        }
    }

    public static void drawText(Graphics g, String text, Font font, int color, int x, int y) {
        g.setFont(font);
        g.setColor(color);
        g.drawString(text, x, y, Graphics.TOP | Graphics.LEFT);
    }

    /** Leaves newline as the only control character. */
    public static String tidy(String text) {
        if (text == null) {
            return "";
        }
        StringBuffer tidied = new StringBuffer(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' || c == '\n') {
                tidied.append(c);
            } else if (c == '\t') {
                tidied.append(' ');
            } else if (c == '\r' && !text.startsWith("\n", i + 1)) {
                tidied.append('\n');
            }
        }
        return tidied.toString();
    }

    public static String oneLine(String text) {
        return tidy(text.trim()).replace('\n', ' ');
    }

    public static String firstLine(String text) {
        String tidied = tidy(text.trim());
        int end = tidied.indexOf('\n');
        return end < 0 ? tidied : tidied.substring(0, end);
    }

    public static String shorten(String line, Font font, int room) {
        if (font.stringWidth(line) <= room) {
            return line;
        }
        int end = 0;
        int used = font.stringWidth(ELLIPSIS);
        while (end < line.length() && (used += font.charWidth(line.charAt(end))) <= room) {
            end++;
        }
        return line.substring(0, end) + ELLIPSIS;
    }

    /** Returns where the next line starts, or -1 after the last. */
    private int addLine(int start, int room) {
        int breakEnd = room < width ? start : -1;
        int breakNext = start;
        int used = 0;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                return record(start, i, i + 1);
            }
            if (c == ' ' || c >= FIRST_IDEOGRAPH && i > start && !isLowSurrogate(c)) {
                breakEnd = i;
                breakNext = c == ' ' ? i + 1 : i;
            }
            used += font.charWidth(c);
            if (used > room && breakEnd >= 0) {
                return record(start, breakEnd, breakNext);
            }
            if (used > room && i > start) {
                return record(start, i, i);
            }
        }
        return record(start, text.length(), -1);
    }

    public static boolean isLowSurrogate(char c) {
        return (c & 0xFC00) == 0xDC00;
    }

    private int record(int start, int end, int next) {
        if (2 * count == bounds.length) {
            int[] grown = new int[2 * bounds.length];
            System.arraycopy(bounds, 0, grown, 0, bounds.length);
            bounds = grown;
        }
        bounds[2 * count] = start;
        bounds[2 * count + 1] = end;
        count++;
        widest = Math.max(widest, font.substringWidth(text, start, end - start));
        return next;
    }
}
