package probe;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;

/** Prints its keys and never repaints. SOFT2 opens a text box. A test names it in a JAD of its own. */
public class Still extends MIDlet {
    protected void startApp() {
        final Display display = Display.getDisplay(this);
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
                System.out.println("painted");
            }

            protected void keyPressed(int key) {
                System.out.println("down " + key);
                if (key == -7) {
                    display.setCurrent(new TextBox(null, "", 20, TextField.ANY));
                }
            }
        };
        canvas.setFullScreenMode(true);
        display.setCurrent(canvas);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
