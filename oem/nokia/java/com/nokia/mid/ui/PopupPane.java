package com.nokia.mid.ui;

import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import softkey.lcdui.Input;
import softkey.lcdui.TextLines;
import softkey.nokia.Lcdui;
import softkey.nokia.Pane;
import softkey.nokia.Panes;
import softkey.util.Ranges;

/** Shows a PopupList, and takes all input until an item is chosen or the list is dismissed. */
final class PopupPane extends Pane {
    private static final int MARGIN = 8;

    private final PopupList list;
    private final Font font = Font.getDefaultFont();
    private final int rowHeight = font.getHeight() + MARGIN;
    private int focus;

    PopupPane(PopupList list) {
        super(POPUPS);
        this.list = list;
    }

    public boolean isOver(Displayable screen) {
        return true;
    }

    public void draw(Displayable screen, Graphics g) {
        int width = screen.getWidth() - 2 * MARGIN;
        g.setFont(font);
        for (int i = 0; i < list.size(); i++) {
            PopupListItem item = list.getItem(i);
            int y = topOn(screen) + i * rowHeight;
            g.setColor(Lcdui.INSTANCE.color(
                    i == focus ? Display.COLOR_HIGHLIGHTED_BACKGROUND : Display.COLOR_FOREGROUND));
            g.fillRect(MARGIN, y, width, rowHeight);
            int x = 2 * MARGIN;
            if (item.getIcon() != null) {
                g.drawImage(item.getIcon(), x, y + rowHeight / 2, Graphics.LEFT | Graphics.VCENTER);
                x += item.getIcon().getWidth() + MARGIN;
            }
            String mark = !item.hasMarking() ? "" : item.isMarked() ? "[x] " : "[ ] ";
            g.setColor(Lcdui.INSTANCE.color(Display.COLOR_HIGHLIGHTED_FOREGROUND));
            g.drawString(TextLines.shorten(mark + item.getText(), font, width - x), x, y + MARGIN / 2, 0);
        }
    }

    public boolean onKey(int type, int key) {
        if (type != Input.KEY_UP && (key == Input.UP || key == Input.DOWN)) {
            focus = Ranges.clamp(focus + (key == Input.UP ? -1 : 1), 0, list.size() - 1);
            Panes.redraw();
        } else if (type == Input.KEY_DOWN && key >= Input.FIRE) {
            list.choose(key == Input.FIRE || key == Input.SOFT1 ? focus : -1);
        }
        return true;
    }

    public boolean onPointer(Displayable screen, int type, int x, int y) {
        if (type == Input.POINTER_RELEASE) {
            list.choose(y < topOn(screen) ? -1 : (y - topOn(screen)) / rowHeight);
        }
        return true;
    }

    /** A list that is too long scrolls with the focus. */
    private int topOn(Displayable screen) {
        int spare = screen.getHeight() - list.size() * rowHeight;
        return spare >= 0 ? spare / 2 : Ranges.clamp(screen.getHeight() / 2 - focus * rowHeight, spare, 0);
    }
}
