package lab;

import java.util.Vector;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** Draws a VObject. The Graphics is translated to the map's coordinates. */
abstract class UIObject {
    static final Font FONT = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_PLAIN, Font.SIZE_SMALL);
    static final int PADDING = 5;

    static UIObject of(VObject object) {
        if (object.view == null) {
            if (object instanceof VRoom) {
                object.view = new UIRoom((VRoom) object);
            } else if (object instanceof VPlace) {
                object.view = new UIPlace((VPlace) object);
            } else if (object instanceof VPerson) {
                object.view = new UIPerson((VPerson) object);
            } else {
                object.view = new UIItem((VItem) object);
            }
        }
        return object.view;
    }

    abstract void paint(Graphics g, Visit visit);

    /** White text on a plate, centred on x and wrapped to a width. Returns the plate's top. */
    static int label(Graphics g, String text, int x, int bottom, int maxWidth, int colour) {
        Vector lines = wrap(text, maxWidth - 4 * PADDING);
        int width = 0;
        for (int i = 0; i < lines.size(); i++) {
            width = Math.max(width, FONT.stringWidth((String) lines.elementAt(i)) + 2 * PADDING);
        }
        int top = bottom - lines.size() * FONT.getHeight() - PADDING;
        g.setColor(colour);
        g.fillRoundRect(x - width / 2, top, width, bottom - top, 2 * PADDING, 2 * PADDING);
        g.setColor(0xffffff);
        g.setFont(FONT);
        for (int i = 0; i < lines.size(); i++) {
            g.drawString((String) lines.elementAt(i), x, top + PADDING / 2 + i * FONT.getHeight(),
                    Graphics.TOP | Graphics.HCENTER);
        }
        return top;
    }

    private static Vector wrap(String text, int width) {
        Vector lines = new Vector();
        for (String rest = text; rest.length() > 0;) {
            int end = rest.length();
            while (end > 1 && FONT.substringWidth(rest, 0, end) > width) {
                int space = rest.lastIndexOf(' ', end - 1);
                end = space > 0 ? space : end - 1;
            }
            lines.addElement(rest.substring(0, end));
            rest = rest.substring(end).trim();
        }
        return lines;
    }
}
