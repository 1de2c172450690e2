package com.nokia.mid.ui;

import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.TextField;
import softkey.lcdui.TextContent;
import softkey.lcdui.TextLines;
import softkey.nokia.Lcdui;
import softkey.util.Ranges;

/** Lays out and draws the text of a TextEditor, scrolled so that the caret shows. */
final class EditorView {
    Font font = Font.getDefaultFont();
    int background = 0x00FFFFFF;
    int foreground = 0xFF000000;
    int highlightBackground = 0xFF000000 | Lcdui.INSTANCE.color(Display.COLOR_HIGHLIGHTED_BACKGROUND);
    int highlightForeground = 0xFF000000 | Lcdui.INSTANCE.color(Display.COLOR_HIGHLIGHTED_FOREGROUND);
    boolean multiline;
    /** The selection lies between this and the caret. It is -1 if there is none. */
    int anchor = -1;
    int scrollX;
    int scrollY;
    TextLines lines;

    private final TextContent content;

    EditorView(TextContent content) {
        this.content = content;
    }

    int selectionStart() {
        return anchor < 0 ? content.caret : Math.min(anchor, content.caret);
    }

    int selectionEnd() {
        return Math.max(anchor, content.caret);
    }

    void layOut(int width, int height) {
        char[] shown = content.text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            shown[i] = content.has(TextField.PASSWORD) ? '*' : shown[i] == '\n' && !multiline ? ' ' : shown[i];
        }
        lines = TextLines.wrap(lines, new String(shown), font, multiline ? width - 1 : Integer.MAX_VALUE / 2);
        int line = lines.lineAt(content.caret);
        int caretX = xOf(line, content.caret);
        int caretY = line * font.getHeight();
        scrollX = Math.min(Math.max(scrollX, caretX + 1 - width), caretX);
        scrollY = Math.min(Math.max(scrollY, caretY + font.getHeight() - height), caretY);
    }

    /** In the editor's coordinates. */
    int indexAt(int x, int y) {
        return lines.indexAt(Ranges.clamp((y + scrollY) / font.getHeight(), 0, lines.count - 1), x + scrollX);
    }

    /** Where the caret would be some lines further down, or -1 if there is no such line. */
    int indexBelowCaret(int step) {
        int line = lines.lineAt(content.caret);
        return line + step < 0 || line + step >= lines.count ? -1
                : lines.indexAt(line + step, xOf(line, content.caret));
    }

    void draw(Graphics g, int width, int height, boolean showsCaret) {
        DirectGraphics direct = DirectUtils.getDirectGraphics(g);
        direct.setARGBColor(background);
        g.fillRect(0, 0, width, height);
        g.translate(-scrollX, -scrollY);
        g.setFont(font);
        int lineHeight = font.getHeight();
        for (int line = scrollY / lineHeight; line < lines.count && line * lineHeight < scrollY + height; line++) {
            int y = line * lineHeight;
            direct.setARGBColor(foreground);
            g.drawString(lines.line(line), 0, y, 0);
            int from = Math.max(selectionStart(), lines.start(line));
            int to = Math.min(selectionEnd(), lines.end(line));
            if (from < to) {
                direct.setARGBColor(highlightBackground);
                g.fillRect(xOf(line, from), y, xOf(line, to) - xOf(line, from), lineHeight);
                direct.setARGBColor(highlightForeground);
                g.drawSubstring(lines.text, from, to - from, xOf(line, from), y, 0);
            }
        }
        if (showsCaret) {
            int line = lines.lineAt(content.caret);
            direct.setARGBColor(foreground);
            g.fillRect(xOf(line, content.caret), line * lineHeight, 1, lineHeight);
        }
    }

    private int xOf(int line, int index) {
        int start = lines.start(line);
        return font.substringWidth(lines.text, start, Ranges.clamp(index, start, lines.end(line)) - start);
    }
}
