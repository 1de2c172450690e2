import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** Prints its input and the key states when 0 is pressed. CLEAR changes to a canvas that suppresses game keys. */
public class Keys extends MIDlet {
    private final class Teller extends GameCanvas {
        private final StringBuffer heard = new StringBuffer();

        Teller(boolean suppress) {
            super(suppress);
        }

        protected void keyPressed(int code) {
            if (code == KEY_NUM0) {
                // Everything since the last time, so that a script can check that there was nothing more.
                System.out.println("[" + heard + "] states " + getKeyStates() + ";");
                heard.setLength(0);
            } else if (getKeyName(code).equals("CLEAR")) {
                show(new Teller(true));
            } else {
                heard.append("+" + getKeyName(code) + ":" + code + ":" + getGameAction(code) + " ");
            }
        }

        protected void keyRepeated(int code) {
            heard.append("r ");
        }

        protected void keyReleased(int code) {
            heard.append(code == KEY_NUM0 ? "" : "-" + code + " ");
        }

        protected void pointerPressed(int x, int y) {
            heard.append("press" + x + "," + y + " ");
        }

        protected void pointerDragged(int x, int y) {
            heard.append("drag" + x + "," + y + " ");
        }

        protected void pointerReleased(int x, int y) {
            heard.append("release" + x + "," + y + " ");
        }

        protected void hideNotify() {
            heard.append("hide ");
        }

        protected void showNotify() {
            heard.append("show ");
        }
    }

    void show(Canvas canvas) {
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void startApp() {
        show(new Teller(false));
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
