package probe;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

import javax.microedition.sip.SipAddress;

/** Goes wrong in the way that the attribute Fault names. */
public class Faulty extends MIDlet implements Runnable {
    private final String fault = getAppProperty("Fault");

    public Faulty() {
        failAt("constructor");
    }

    void failAt(String place) {
        if (fault.equals("throw-in-" + place)) {
            throw new IllegalStateException(place);
        }
        while (fault.equals("spin-in-" + place)) {
            Thread.yield();
        }
    }

    protected void startApp() {
        failAt("start");
        Greed.exhaust(fault);
        if (fault.equals("missing-api")) {
            System.out.println(new SipAddress());
        }
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                failAt("paint");
            }
        });
        new Thread(this).start();
    }

    public void run() {
        failAt("thread");
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
        System.out.println("destroyed");
        failAt("destroy");
    }
}
