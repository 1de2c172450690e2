package lab;

import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** The JAD may set Lab-Server (a URL), Lab-Start (the first file) and Lab-Visitor (a name). */
public final class VirtualLab extends MIDlet {
    private final Visit visit = new Visit();
    private LabCanvas canvas;

    protected void startApp() {
        if (canvas == null) {
            canvas = new LabCanvas(visit);
            Content content = new Content(getAppProperty("Lab-Server"));
            String start = getAppProperty("Lab-Start");
            new Thread(canvas).start();
            new Loader(visit, content, start == null ? "start.xml" : start, getAppProperty("Lab-Visitor")).start();
            if (content.isOnline()) {
                new Presence(visit, content).start();
            }
        }
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
        visit.ended = true;
    }

    static void pause(long millis) {
        try {
            Thread.sleep(Math.max(millis, 1));
        } catch (InterruptedException e) {
            // Every caller is a loop that will pause again.
        }
    }
}
