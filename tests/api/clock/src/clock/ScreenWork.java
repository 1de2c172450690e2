package clock;

import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.game.GameCanvas;

/** The display and the keys. */
final class ScreenWork extends GameCanvas implements Runnable {
    private ScreenWork() {
        super(false);
    }

    public void run() {
        flushGraphics();
    }

    static Work[] all(final Display display) {
        final ScreenWork canvas = new ScreenWork();
        return new Work[] {
            new Work("showing a canvas") {
                void perform() throws Exception {
                    display.setCurrent(canvas);
                    Thread.sleep(100);
                }
            },
            new Work("polling keys") {
                void perform() {
                    canvas.getKeyStates();
                }
            },
            new Work("presenting a frame") {
                void perform() {
                    // Flushing ends on a tick of the display, which would hide its cost from the thread that did it.
                    new Thread(canvas).start();
                    Thread.yield();
                }
            },
            new Work("asking for a repaint") {
                void perform() {
                    canvas.repaint();
                }
            },
        };
    }
}
