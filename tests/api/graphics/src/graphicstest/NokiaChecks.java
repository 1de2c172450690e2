package graphicstest;

import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Image;

final class NokiaChecks extends Pictures {
    /** The picture that Nokia's manual packs in its examples. */
    private static final String LETTER = "##.....##/###....##/####...##/#####..##/##.###.##/##..#####/##...####/"
            + "##....###/##.....##";

    private DirectGraphics direct;

    void check() {
        checkManipulations();
        checkBitFormats();
        checkWordFormats();
        checkAlpha();
        checkPolygonLimit();
        refuses(IllegalArgumentException.class, 0, 3);
        refuses(ArrayIndexOutOfBoundsException.class, 4, 6);
    }

    void attempt(int call) {
        switch (call) {
        case 0: direct.drawImage(image("a"), 0, 0, 0, 45); break;
        case 1: direct.drawPixels(new short[1], true, 0, 1, 0, 0, 1, 1, 0, 8888); break;
        case 2: direct.drawPixels(new int[1], true, 0, 1, 0, 0, -1, 1, 0, 8888); break;
        case 3: direct.getPixels(new int[1], 0, 1, -1, 0, 1, 1, 8888); break;
        case 4: direct.drawPixels(new byte[1], null, 1, 8, 0, 0, 8, 1, 0, 1); break;
        case 5: direct.getPixels(new byte[2], new byte[1], 0, 8, 0, 0, 8, 2, 1); break;
        default: direct.fillPolygon(new int[3], 1, new int[3], 0, 3, -1);
        }
    }

    private void startDirect(int width, int height) {
        start(width, height);
        direct = DirectUtils.getDirectGraphics(g);
    }

    /** Turned anticlockwise first, and flipped after that. */
    private void checkManipulations() {
        String[] expected = {
            "abc/def", "cba/fed", "def/abc", "fed/cba", "cf/be/ad", "fc/eb/da", "ad/be/cf", "da/eb/fc",
            "fed/cba", "def/abc", "cba/fed", "abc/def", "da/eb/fc", "ad/be/cf", "fc/eb/da", "cf/be/ad",
        };
        for (int i = 0; i < expected.length; i++) {
            int manipulation = i / 4 * 90 | i % 4 * DirectGraphics.FLIP_HORIZONTAL;
            Image whole = image(expected[i]);
            startDirect(whole.getWidth(), whole.getHeight());
            direct.drawImage(image("abc/def"), 0, 0, 0, manipulation);
            shows(expected[i]);
            startDirect(whole.getWidth() - 1, whole.getHeight() - 1);
            direct.drawPixels(colorsOf("xabcxdef"), true, 1, 4, -1, 0, 3, 2, manipulation, 8888);
            shows(textOf(Image.createImage(whole, 1, 0, target.getWidth(), target.getHeight(), 0)));
        }
    }

    private void checkBitFormats() {
        checkPacking(DirectGraphics.TYPE_BYTE_1_GRAY, 11, "c1 f0 fc 7f 3d de 7f 1f 87 c1 80 ");
        checkPacking(DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL, 18, "ff ff e 1c 38 70 e0 ff ff 1 1 0 0 0 0 0 1 1 ");

        startDirect(10, 13);
        g.fillRect(4, 4, 5, 9);
        byte[] bands = new byte[30];
        direct.getPixels(bands, null, 16, 15, 4, 4, 5, 9, DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL);
        equal("0 fe fe fe fe fe 0 0 0 0 0 0 0 0 0 0 3 3 3 3 3 0 0 0 0 0 0 0 0 0 ", hex(bands));

        startDirect(4, 1);
        g.drawImage(image("aaaa"), 0, 0, 0);
        direct.drawPixels(new byte[] {0x01, 0x40}, new byte[] {0x03, (byte) 0x80}, 6, 4, 0, 0, 4, 1, 0, 1);
        shows(".#.a");
    }

    private void checkPacking(int format, int length, String expected) {
        startDirect(9, 9);
        g.drawImage(image(LETTER), 0, 0, 0);
        byte[] packed = new byte[length];
        direct.getPixels(packed, null, 0, 9, 0, 0, 9, 9, format);
        equal(expected, hex(packed));
        startDirect(9, 9);
        direct.drawPixels(packed, null, 0, 9, 0, 0, 9, 9, 0, format);
        shows(LETTER);
    }

    private void checkWordFormats() {
        int[] formats = {4444, 444, 555, 1555, 565};
        int[] orange = {0xFF80, 0x0F80, 0x7E00, 0xFE00, 0xFC00};
        int[] shown = {0xFFFF8800, 0xFFFF8800, 0xFFFF8400, 0xFFFF8400, 0xFFFF8200};
        for (int i = 0; i < formats.length; i++) {
            startDirect(1, 1);
            short[] words = {(short) orange[i], 7};
            direct.drawPixels(words, true, 0, 1, 0, 0, 1, 1, 0, formats[i]);
            equal(shown[i], pixel(target, 0, 0));
            words[0] = 0;
            direct.getPixels(words, 0, 2, 0, 0, 2, 1, formats[i]);
            equal(orange[i] << 16 | 7, words[0] << 16 | words[1]);
        }
        equal(565, direct.getNativePixelFormat());
    }

    private void checkAlpha() {
        target = DirectUtils.createImage(3, 1, 0);
        g = target.getGraphics();
        direct = DirectUtils.getDirectGraphics(g);
        direct.setARGBColor(0x80000061);
        direct.fillPolygon(new int[] {9, 1, 2, 2, 1}, 1, new int[] {0, 0, 1, 1}, 0, 4, colorOf('b'));
        g.fillRect(0, 0, 1, 1);
        equal(0x80000061, pixel(target, 0, 0));
        shows("?b ");
        equal(0x80, direct.getAlphaComponent());
        g.setColor(0);
        equal(0xFF, direct.getAlphaComponent());
        Image translucent = target;
        startDirect(3, 1);
        g.drawImage(translucent, 0, 0, 0);
        equal(0xFF7F7FB0, pixel(target, 0, 0));
        shows("?b.");
    }

    /** The larger the clip, the fewer corners. */
    private void checkPolygonLimit() {
        startDirect(1, 4095);
        int[] zeros = new int[4097];
        direct.drawPolygon(zeros, 0, zeros, 0, 4096, colorOf('a'));
        try {
            direct.drawPolygon(zeros, 0, zeros, 0, 4097, colorOf('b'));
        } catch (OutOfMemoryError refusal) {
            g.setColor(colorOf('c'));
            g.fillRect(0, 1, 1, 1);
        }
        shows(Image.createImage(target, 0, 0, 1, 2, 0), "a/c");
    }

    private static String hex(byte[] bytes) {
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < bytes.length; i++) {
            text.append(Integer.toHexString(bytes[i] & 0xFF)).append(' ');
        }
        return text.toString();
    }
}
