package graphicstest;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import testing.Assertions;

/**
 * Checks that compare images with text. Rows are parted by slashes. A dot is white, # is black, a space is transparent,
 * and a letter is the colour whose blue level is its code.
 */
abstract class Pictures extends Assertions {
    /** The image that start() made, and its Graphics. */
    Image target;
    Graphics g;

    abstract void check() throws Exception;

    /** Makes the call with this number, which refuses() expects to throw. */
    abstract void attempt(int call) throws Exception;

    final void start(int width, int height) {
        target = Image.createImage(width, height);
        g = target.getGraphics();
    }

    final void shows(String expected) {
        shows(target, expected);
    }

    final void refuses(Class expected, int firstCall, int lastCall) {
        for (int call = firstCall; call <= lastCall; call++) {
            Class thrown = null;
            try {
                attempt(call);
            } catch (Exception e) {
                thrown = e.getClass();
            }
            equal("call " + call + " gives " + expected, "call " + call + " gives " + thrown);
        }
    }

    static int colorOf(char letter) {
        return letter == ' ' ? 0 : letter == '.' ? 0xFFFFFFFF : letter == '#' ? 0xFF000000 : 0xFF000000 | letter;
    }

    static int[] colorsOf(String letters) {
        int[] argb = new int[letters.length()];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = colorOf(letters.charAt(i));
        }
        return argb;
    }

    static Image image(String text) {
        int width = (text + "/").indexOf('/');
        int height = (text.length() + 1) / (width + 1);
        StringBuffer letters = new StringBuffer(text);
        for (int row = 1; row < height; row++) {
            letters.deleteCharAt(row * width);
        }
        return Image.createRGBImage(colorsOf(letters.toString()), width, height, true);
    }

    static int pixel(Image image, int x, int y) {
        int[] argb = new int[1];
        image.getRGB(argb, 0, 1, x, y, 1, 1);
        return argb[0];
    }

    static String textOf(Image image) {
        StringBuffer text = new StringBuffer();
        for (int y = 0; y < image.getHeight(); y++) {
            text.append(y == 0 ? "" : "/");
            for (int x = 0; x < image.getWidth(); x++) {
                int argb = pixel(image, x, y);
                char letter = argb == -1 ? '.' : argb == 0xFF000000 ? '#' : (char) (argb & 0x7F);
                text.append(argb >>> 24 == 0 ? ' ' : colorOf(letter) == argb ? letter : '?');
            }
        }
        return text.toString();
    }

    static void shows(Image image, String expected) {
        equal(expected, textOf(image));
    }

    static void equal(String expected, String found) {
        same("<" + expected + ">", "<" + found + ">");
    }

    static void equal(int expected, int found) {
        equal(Integer.toHexString(expected), Integer.toHexString(found));
    }
}
