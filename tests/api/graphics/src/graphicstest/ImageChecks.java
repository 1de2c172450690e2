package graphicstest;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.lcdui.Image;

final class ImageChecks extends Pictures {
    private final Image letters = image("abc/de ");

    void check() throws IOException {
        start(2, 1);
        Image snapshot = Image.createImage(target);
        g.fillRect(0, 0, 1, 1);
        shows("#.");
        shows(snapshot, "..");
        holds(target.isMutable() && !snapshot.isMutable() && Image.createImage(letters) == letters);
        shows(Image.createRGBImage(new int[] {'a', 0}, 2, 1, false), "a#");

        int[] upsideDown = colorsOf("......");
        letters.getRGB(upsideDown, 4, -3, 1, 0, 2, 2);
        shows(Image.createRGBImage(upsideDown, 6, 1, true), ".e .bc");

        equal(0xFF0000FF, pixel(Image.createImage("/interlaced.gif"), 20, 0));
        equal(0xFFFFFF00, pixel(Image.createImage(getClass().getResourceAsStream("/rle8.bmp")), 20, 12));

        refuses(IllegalArgumentException.class, 0, 5);
        refuses(IOException.class, 6, 7);
        refuses(NullPointerException.class, 8, 9);
        refuses(ArrayIndexOutOfBoundsException.class, 10, 12);
        refuses(IllegalStateException.class, 13, 13);
    }

    void attempt(int call) throws IOException {
        switch (call) {
        case 0: Image.createImage(0, 1); break;
        case 1: Image.createImage(new byte[40], 0, 40); break;
        case 2: Image.createImage(letters, 0, 0, 0, 1, 0); break;
        case 3: Image.createImage(letters, 1, 0, 3, 1, 0); break;
        case 4: letters.getRGB(new int[9], 0, 2, 0, 0, 3, 2); break;
        case 5: letters.getRGB(new int[9], 0, 3, 0, 1, 3, 2); break;
        case 6: Image.createImage("/absent.png"); break;
        case 7: Image.createImage(new ByteArrayInputStream(new byte[40])); break;
        case 8: Image.createImage((InputStream) null); break;
        case 9: Image.createImage((String) null); break;
        case 10: Image.createImage(new byte[4], 2, 3); break;
        case 11: Image.createRGBImage(new int[4], 65536, 65536, true); break;
        case 12: letters.getRGB(new int[5], 0, 3, 0, 0, 3, 2); break;
        default: letters.getGraphics();
        }
    }
}
