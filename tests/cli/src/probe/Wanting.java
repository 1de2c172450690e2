package probe;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.m2g.ScalableGraphics;
import javax.microedition.midlet.MIDlet;

/** Shows a logo for two seconds, and then needs the attribute Level. The attribute Reaction says how it takes that. */
public class Wanting extends MIDlet implements Runnable {
    int colour;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(colour);
            g.fillRect(0, 0, getWidth(), getHeight());
        }
    };

    protected void startApp() {
        System.out.println("option " + getAppProperty("Optional"));
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    public void run() {
        for (int frame = 0; frame < 120; frame++) {
            showNextFrame();
        }
        String reaction = getAppProperty("Reaction");
        String level = getAppProperty("Level");
        for (int option = 0; option < 5 && reaction.equals("read-options"); option++) {
            System.out.println(getAppProperty("Option-" + option));
        }
        if (reaction.equals("crash")) {
            colour = level.length();
        } else if (reaction.equals("exit")) {
            notifyDestroyed();
        } else if (reaction.equals("use-svg")) {
            System.out.println(ScalableGraphics.createInstance());
        } else if (reaction.equals("throw-in-callback")) {
            Display.getDisplay(this).callSerially(new Runnable() {
                public void run() {
                    throw new IllegalStateException();
                }
            });
        }
        while (reaction.equals("play")) {
            showNextFrame();
        }
    }

    private void showNextFrame() {
        colour++;
        canvas.repaint();
        canvas.serviceRepaints();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
