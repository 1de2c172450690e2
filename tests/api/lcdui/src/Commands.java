import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** A canvas that gains a command whenever a digit is pressed, of the type that has that number. */
public class Commands extends MIDlet {
    private static final class Teller extends Canvas implements CommandListener {
        private boolean painted;

        /** It paints only once, like a game that draws only what has changed. */
        protected void paint(Graphics g) {
            if (!painted) {
                g.setColor(0x4CAF6E);
                g.fillRect(0, 0, getWidth(), getHeight());
            }
            painted = true;
        }

        protected void keyPressed(int code) {
            if (code > KEY_NUM0 && code < KEY_NUM9) {
                addCommand(new Command("Type " + (char) code, code - KEY_NUM0, code));
                setCommandListener(this);
            } else if (code == KEY_STAR) {
                setFullScreenMode(true);
            } else {
                System.out.println("key " + getKeyName(code));
            }
        }

        protected void hideNotify() {
            System.out.print("hide, ");
        }

        protected void showNotify() {
            System.out.print("show, ");
        }

        public void commandAction(Command command, Displayable screen) {
            System.out.println("command " + command.getCommandType());
        }
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Teller());
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
