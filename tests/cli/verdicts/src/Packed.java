import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.InputStream;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.media.Manager;

/**
 * Loads from a scrambled pack, which holds a picture's length, the picture and a tune. It hands over the whole rest of the
 * pack each time, as games do. Only the right soft key makes it load the tune.
 */
public class Packed extends Subject {
    private byte[] pack;
    private int pictureLength;

    public void run() {
        try {
            InputStream in = getClass().getResourceAsStream("/scrambled.bin");
            pictureLength = new DataInputStream(in).readShort();
            pack = new byte[in.available()];
            for (int at = 0; at < pack.length; at++) {
                pack[at] = (byte) (in.read() ^ 0x5A);
            }
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
        Image.createImage(pack, 0, pack.length);
        Image.createRGBImage(new int[] {0xFF112233, 0x80445566}, 2, 1, true);
        Graphics g = Image.createImage(8, 8).getGraphics();
        int[] sprite = new int[25];
        int[] effect = new int[36];
        sprite[12] = 0xABCDEF;
        for (int frame = 1; frame < 5; frame++) {
            effect[0] = frame;
            g.drawRGB(sprite, 0, 5, 0, 0, 5, 5, false);
            g.drawRGB(effect, 0, 6, 0, 0, 6, 6, false);
            sleep(50);
        }
    }

    void onKey(String name) {
        if (!name.equals("SOFT2")) {
            return;
        }
        try {
            InputStream tune = new ByteArrayInputStream(pack, pictureLength, pack.length);
            Manager.createPlayer(tune, "audio/midi").realize();
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
    }
}
