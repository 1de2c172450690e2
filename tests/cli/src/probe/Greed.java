package probe;

import java.io.IOException;
import java.util.Vector;

import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Asks for more than a game may have, and prints the refusal. */
final class Greed implements Runnable {
    private Greed() {
    }

    static void exhaust(String fault) {
        Vector hoard = new Vector();
        try {
            take(fault, hoard);
        } catch (Throwable refusal) {
            hoard.removeAllElements();
            System.out.println("refused: " + refusal);
            // Outlasts the threads, so that there is room for another.
            sleep(2000);
        }
    }

    private static void take(String fault, Vector hoard) throws IOException {
        while (fault.equals("objects")) {
            hoard.addElement(new int[10000]);
        }
        while (fault.equals("images")) {
            hoard.addElement(Image.createImage(1000, 1000));
        }
        while (fault.equals("threads")) {
            new Thread(new Greed()).start();
        }
        while (fault.equals("loop")) {
            // Never calls anything, so only the VM can take the processor back.
        }
        if (fault.equals("changes")) {
            keepChanging(Image.createImage(4000, 4000).getGraphics());
        }
        if (fault.equals("recursion")) {
            System.out.println(descend(0));
        }
        if (fault.startsWith("http:")) {
            HttpConnection request = (HttpConnection) Connector.open(fault);
            request.setRequestProperty("X-Empty", "");
            request.getResponseCode();
        }
        if (fault.equals("picture")) {
            hoard.addElement(Image.createImage("/picture.png"));
        }
    }

    /** Each checkpoint then needs its own copy of the whole image. */
    private static void keepChanging(Graphics large) {
        for (int x = 0; x < 30; x++) {
            large.fillRect(x, 0, 1, 1);
            sleep(300);
        }
        System.out.println("changed");
    }

    private static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    public void run() {
        sleep(1000);
    }

    private static void sleep(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException stop) {
            return;
        }
    }
}
