package probe;

import java.io.ByteArrayInputStream;
import java.io.IOException;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.midlet.MIDlet;

/** Plays the A above middle C for a second, as MIDI. Any key asks for a web page. A test names it in a JAD. */
public class Tune extends MIDlet {
    private static final String MIDI = "MThd\0\0\0\6\0\0\0\1\0\60MTrk\0\0\0\14"
            + "\0\220\105\177" + "\140\200\105\0" + "\0\377\57\0";

    protected void startApp() {
        try {
            Manager.createPlayer(new ByteArrayInputStream(MIDI.getBytes("ISO-8859-1")), "audio/midi").start();
        } catch (IOException unexpected) {
            throw new IllegalStateException();
        } catch (MediaException unexpected) {
            throw new IllegalStateException();
        }
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                System.out.println("painted");
            }

            protected void keyPressed(int key) {
                try {
                    platformRequest("http://example.invalid/more-games");
                } catch (IOException refused) {
                    throw new IllegalStateException();
                }
            }
        });
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
