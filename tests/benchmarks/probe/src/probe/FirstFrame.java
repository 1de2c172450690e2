package probe;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;

/** Shows a colour that the benchmark watches the X server for, and a line of text. */
public class FirstFrame extends Probe {
    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                g.setColor(0xFF00FF);
                g.fillRect(0, 0, getWidth(), getHeight());
                g.setColor(0);
                g.drawString("First frame", 4, 4, 0);
            }
        });
    }
}
