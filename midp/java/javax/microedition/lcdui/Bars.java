package javax.microedition.lcdui;

import softkey.lcdui.TextLines;
import softkey.util.Ranges;
import softkey.vm.Machine;

/** Draws the title, the ticker and the soft keys' labels. */
final class Bars {
    private static final int TICKER_MILLIS_PER_PIXEL = 25;
    private static final Graphics GRAPHICS = Window.SCREEN.getGraphics();

    private Bars() {
    }

    static void drawTitle(String title) {
        Graphics g = begin(0, Theme.TITLE_BAR, Theme.BAR);
        g.setColor(Theme.ACCENT);
        g.fillRect(0, Theme.TITLE_BAR - (Theme.PAD + 1) / 2, Window.WIDTH, Theme.PAD);
        String line = TextLines.firstLine(title);
        Font font = Theme.TITLE.stringWidth(line) <= Theme.ITEM_WIDTH ? Theme.TITLE : Theme.LABEL;
        int y = (Theme.TITLE_BAR - font.getHeight() - 1) / 2;
        TextLines.drawText(g, TextLines.shorten(line, font, Theme.ITEM_WIDTH), font, Theme.WHITE, Theme.MARGIN, y);
    }

    static void drawTicker(Ticker ticker, int top) {
        if (ticker == null) {
            return;
        }
        String line = ticker.line;
        long travel = Window.WIDTH + Theme.NOTE.stringWidth(line);
        int x = Window.WIDTH - (int) (Machine.uptime() / TICKER_MILLIS_PER_PIXEL % travel);
        TextLines.drawText(begin(top, Theme.TICKER_BAR, Theme.TICKER), line, Theme.NOTE, Theme.INK, x, 1);
        Window.animate();
    }

    /** The note, which may be null, goes in whatever room the labels leave. */
    static void drawSoftKeys(SoftKeys keys, String note) {
        Graphics g = begin(Window.HEIGHT - Theme.SOFT_KEY_BAR, Theme.SOFT_KEY_BAR, Theme.BAR);
        Font font = Theme.LABEL;
        int room = Theme.ITEM_WIDTH - Theme.MARGIN;
        String left = TextLines.oneLine(keys.leftLabel());
        String right = TextLines.oneLine(keys.rightLabel());
        right = TextLines.shorten(right, font, Math.max(room / 2, room - font.stringWidth(left)));
        left = TextLines.shorten(left, font, room - font.stringWidth(right));

        int y = (Theme.SOFT_KEY_BAR - font.getHeight()) / 2;
        int leftEnd = Theme.MARGIN + font.stringWidth(left);
        int rightStart = Window.WIDTH - Theme.MARGIN - font.stringWidth(right);
        TextLines.drawText(g, left, font, Theme.WHITE, Theme.MARGIN, y);
        TextLines.drawText(g, right, font, Theme.WHITE, rightStart, y);

        int noteRoom = rightStart - leftEnd - 2 * Theme.MARGIN;
        if (note != null && noteRoom > Theme.LINE) {
            String line = TextLines.shorten(TextLines.firstLine(note), Theme.NOTE, noteRoom);
            int width = Theme.NOTE.stringWidth(line);
            int x = Ranges.clamp((Window.WIDTH - width) / 2, leftEnd + Theme.MARGIN, rightStart - Theme.MARGIN - width);
            TextLines.drawText(g, line, Theme.NOTE, Theme.BAR_NOTE, x, y);
        }
    }

    private static Graphics begin(int top, int height, int color) {
        GRAPHICS.reset(Window.SCREEN, 0, top, 0, top, Window.WIDTH, height);
        GRAPHICS.setColor(color);
        GRAPHICS.fillRect(0, 0, Window.WIDTH, height);
        return GRAPHICS;
    }
}
