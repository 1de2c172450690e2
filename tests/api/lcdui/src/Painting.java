import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** When paint and the other callbacks run, on which thread, and how fast frames go. */
public class Painting extends Checks {
    private class Teller extends Canvas {
        final String name;
        Runnable duringPaint;
        Runnable duringHide;
        Thread painter;
        Graphics lastGraphics;

        Teller(String name) {
            this.name = name;
        }

        protected void sizeChanged(int w, int h) {
            note(name + ".size" + (h == getHeight() ? "" : "?"));
        }

        protected void showNotify() {
            note(name + ".show");
        }

        protected void hideNotify() {
            note(name + ".hide");
            if (duringHide != null) {
                duringHide.run();
            }
        }

        protected void paint(Graphics g) {
            boolean whole = g.getClipWidth() == getWidth() && g.getClipHeight() == getHeight();
            boolean fresh = g.getTranslateX() == 0 && g.getColor() == 0;
            String clip = g.getClipX() + "," + g.getClipY() + "," + g.getClipWidth() + "," + g.getClipHeight();
            note(name + ".paint" + (fresh ? "" : "?") + (whole ? "" : "(" + clip + ")"));
            painter = Thread.currentThread();
            lastGraphics = g;
            g.translate(3, 3);
            g.setColor(0xFF0000);
            Runnable task = duringPaint;
            duringPaint = null;
            if (task != null) {
                task.run();
            }
        }
    }

    private final Teller canvas = new Teller("a");

    protected void startApp() {
        display.setCurrent(canvas);
        sleep(100);
        note("started");
        super.startApp();
    }

    void check() {
        sleep(100);
        saw("the first screen waits for startApp", "started a.size a.show a.paint");
        checkRepaints();
        checkSerialCalls();
        checkFrameRate();
        checkScreenChanges();
        checkBlockedCallback();
        drawInParts();
    }

    private void checkRepaints() {
        Graphics first = canvas.lastGraphics;
        canvas.serviceRepaints();
        saw("nothing pending", "");
        canvas.repaint(5, 5, 10, 10);
        canvas.repaint(20, -9, 5, 10);
        canvas.repaint(0, 0, -1, 50);
        canvas.repaint(Integer.MAX_VALUE, 0, Integer.MAX_VALUE, 1);
        canvas.serviceRepaints();
        saw("requests are merged", "a.paint(5,0,20,15)");
        that("on the caller's thread", canvas.painter == Thread.currentThread());
        that("with the same Graphics", canvas.lastGraphics == first);

        canvas.duringPaint = new Runnable() {
            public void run() {
                canvas.repaint();
                canvas.serviceRepaints();
                note("returned");
            }
        };
        canvas.repaint();
        sleep(100);
        saw("repaint inside paint", "a.paint returned a.paint");

        canvas.duringPaint = new Runnable() {
            public void run() {
                throw new RuntimeException("on purpose");
            }
        };
        canvas.repaint();
        canvas.serviceRepaints();
        canvas.repaint();
        sleep(100);
        saw("an exception does not escape or stop painting", "a.paint a.paint");

        canvas.setFullScreenMode(true);
        sleep(100);
        canvas.setFullScreenMode(true);
        sleep(100);
        saw("sizeChanged only when the mode changes", "a.size a.paint");
        equal("full screen", "240x320", canvas.getWidth() + "x" + canvas.getHeight());
    }

    private void checkSerialCalls() {
        canvas.repaint();
        display.callSerially(new Runnable() {
            private int round;

            public void run() {
                note("run" + ++round);
                canvas.repaint();
                if (round == 1) {
                    display.callSerially(this);
                } else {
                    canvas.serviceRepaints();
                    note("served");
                }
            }
        });
        sleep(200);
        saw("callSerially follows the paint", "a.paint run1 a.paint run2 a.paint served");
    }

    private void checkFrameRate() {
        canvas.repaint();
        canvas.serviceRepaints();
        long start = System.currentTimeMillis();
        for (int i = 0; i < 60; i++) {
            canvas.repaint();
            canvas.serviceRepaints();
        }
        that("60 frames take a second", Math.abs(System.currentTimeMillis() - start - 1000) <= 3);

        int laps = 0;
        for (start = System.currentTimeMillis(); System.currentTimeMillis() - start < 1500;) {
            canvas.repaint();
            laps += System.currentTimeMillis() - start >= 500 ? 1 : 0;
        }
        that("a loop with no brake is held to the display's rate", Math.abs(laps - 60) <= 2);
        sleep(100);
        forget();
    }

    private void checkScreenChanges() {
        final Teller other = new Teller("b");
        other.repaint();
        other.serviceRepaints();
        saw("a hidden canvas is not painted", "");
        display.setCurrent(other);
        other.serviceRepaints();
        saw("serviceRepaints completes the change", "a.hide b.size b.show b.paint");

        other.duringHide = new Runnable() {
            public void run() {
                display.setCurrent(canvas);
            }
        };
        display.setCurrent(new Form(null));
        sleep(100);
        saw("setCurrent inside hideNotify", "b.hide a.show a.paint");
    }

    /** On a phone that serialises strictly, this would be a deadlock. */
    private void checkBlockedCallback() {
        final Object lock = new Object();
        synchronized (lock) {
            display.callSerially(new Runnable() {
                public void run() {
                    synchronized (lock) {
                        note("unblocked");
                    }
                }
            });
            sleep(50);
            canvas.repaint();
            canvas.serviceRepaints();
        }
        sleep(50);
        saw("a blocked callback does not stop serviceRepaints", "a.paint unblocked");
    }

    /** Leaves blue with a red square at (10, 20), for the script to look at. */
    private void drawInParts() {
        class Buffered extends GameCanvas {
            Buffered() {
                super(false);
            }

            void fill(int color) {
                Graphics g = getGraphics();
                g.setColor(color);
                g.fillRect(0, 0, 1000, 1000);
            }
        }
        Buffered shown = new Buffered();
        shown.setFullScreenMode(true);
        display.setCurrent(shown);
        shown.fill(0x0000FF);
        shown.flushGraphics();
        sleep(100);
        shown.fill(0xFF0000);
        shown.flushGraphics(10, 20, 30, 40);
        Buffered hidden = new Buffered();
        hidden.fill(0x00FF00);
        hidden.flushGraphics();
    }
}
