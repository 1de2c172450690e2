package graphicstest;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

final class GraphicsChecks extends Pictures {
    static final int[] TRANSFORMS = {
        Sprite.TRANS_NONE, Sprite.TRANS_ROT90, Sprite.TRANS_ROT180, Sprite.TRANS_ROT270,
        Sprite.TRANS_MIRROR, Sprite.TRANS_MIRROR_ROT90, Sprite.TRANS_MIRROR_ROT180, Sprite.TRANS_MIRROR_ROT270,
    };
    /** What each makes of abc/def: mirrored first, then turned clockwise. */
    static final String[] TRANSFORMED = {
        "abc/def", "da/eb/fc", "fed/cba", "cf/be/ad", "cba/fed", "fc/eb/da", "def/abc", "ad/be/cf",
    };

    private final Image sheet = image("xxxx/xabc/xdef");

    void check() {
        checkState();
        checkRectangles();
        checkRegions();
        checkRawPixels();
        checkText();
        start(4, 4);
        refuses(IllegalArgumentException.class, 0, 10);
        refuses(NullPointerException.class, 11, 12);
        refuses(ArrayIndexOutOfBoundsException.class, 13, 15);
        refuses(StringIndexOutOfBoundsException.class, 16, 17);
        shows("..../..../..../....");
    }

    void attempt(int call) {
        switch (call) {
        case 0: g.setColor(0, 256, 0); break;
        case 1: g.setGrayScale(-1); break;
        case 2: g.setStrokeStyle(2); break;
        case 3: g.drawImage(sheet, 0, 0, Graphics.BASELINE | Graphics.LEFT); break;
        case 4: g.drawString("a", 0, 0, Graphics.LEFT | Graphics.RIGHT); break;
        case 5: g.drawRegion(sheet, 2, 0, 3, 1, 0, 0, 0, 0); break;
        case 6: g.drawRegion(sheet, 1, 0, Integer.MAX_VALUE, 1, 0, 0, 0, 0); break;
        case 7: g.drawRegion(sheet, 0, 0, 1, 1, 8, 0, 0, 0); break;
        case 8: g.drawRegion(target, 0, 0, 1, 1, 0, 0, 0, 0); break;
        case 9: g.copyArea(2, 2, 3, 1, 0, 0, 0); break;
        case 10: Font.getFont(Font.FACE_SYSTEM, 0, Font.SIZE_SMALL | Font.SIZE_LARGE); break;
        case 11: g.drawImage(null, 0, 0, 0); break;
        case 12: g.drawString(null, 0, 0, 0); break;
        case 13: g.drawRGB(new int[3], 0, 2, 0, 0, 2, 2, false); break;
        case 14: g.drawRGB(new int[4], 0, -2, 0, 0, 2, 2, false); break;
        case 15: g.drawChars(new char[2], 1, 2, 0, 0, 0); break;
        case 16: g.drawSubstring("ab", 1, Integer.MAX_VALUE, 0, 0, 0); break;
        default: g.getFont().substringWidth("ab", -1, 1);
        }
    }

    private void checkState() {
        start(10, 8);
        equal(0, g.getColor());
        g.setColor(0x12345678);
        equal("52 86 120", g.getRedComponent() + " " + g.getGreenComponent() + " " + g.getBlueComponent());
        for (int level = 0; level < 256; level++) {
            g.setGrayScale(level);
            equal(level, g.getGrayScale());
        }
        g.translate(1, 2);
        equal("-1 -2 10 8", clip());
        g.setClip(2, 1, Integer.MAX_VALUE, 3);
        equal("2 1 7 3", clip());
        g.clipRect(0, 2, 4, 9);
        equal("2 2 2 2", clip());
        g.clipRect(0, 0, -1, 5);
        equal(0, g.getClipWidth());
        g.setFont(null);
        holds(g.getFont() == Font.getDefaultFont());
    }

    private String clip() {
        return g.getClipX() + " " + g.getClipY() + " " + g.getClipWidth() + " " + g.getClipHeight();
    }

    private void checkRectangles() {
        start(5, 4);
        g.drawRect(0, 0, 3, 2);
        g.setColor('a');
        g.fillRect(0, 0, 3, 2);
        g.drawLine(4, 3, 4, 3);
        g.drawRect(4, 2, -1, -1);
        g.fillRect(4, 2, -1, -1);
        g.fillArc(4, 2, -2, -2, 0, 360);
        shows("aaa#./aaa#./####./....a");
        g.translate(1, 1);
        g.copyArea(1, 0, 2, 2, 4, 2, Graphics.RIGHT | Graphics.BOTTOM);
        shows("aaa#./aaaa#/#####/....a");
    }

    private void checkRegions() {
        for (int i = 0; i < TRANSFORMS.length; i++) {
            Image expected = image(TRANSFORMED[i]);
            start(expected.getWidth(), expected.getHeight());
            g.drawRegion(sheet, 1, 1, 3, 2, TRANSFORMS[i], expected.getWidth(), expected.getHeight(),
                    Graphics.RIGHT | Graphics.BOTTOM);
            shows(TRANSFORMED[i]);
            shows(Image.createImage(sheet, 1, 1, 3, 2, TRANSFORMS[i]), TRANSFORMED[i]);
        }
        start(4, 3);
        g.drawImage(image("a c/def"), 2, 1, Graphics.HCENTER | Graphics.VCENTER);
        g.drawRegion(sheet, 9, 9, 0, 0, 0, 0, 0, 0);
        shows(".a.c/.def/....");
    }

    private void checkRawPixels() {
        start(4, 2);
        g.drawRGB(colorsOf("xab cd"), 4, -3, 0, 0, 2, 2, true);
        g.drawRGB(new int[] {'e'}, 0, 0, 2, 0, 1, 2, false);
        g.drawRGB(colorsOf("f"), 0, 1, 3, 1, 1, 9, true);
        shows("cde./abef");
        g.drawRGB(new int[] {0x40FF0000}, 0, 1, 3, 0, 1, 1, true);
        equal(0xFFFFBFBF, pixel(target, 3, 0));
    }

    private void checkText() {
        Font font = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD | Font.STYLE_UNDERLINED, Font.SIZE_LARGE);
        equal("64 5 16", font.getFace() + " " + font.getStyle() + " " + font.getSize());
        int width = font.stringWidth("Wig");
        equal(width, font.charWidth('W') + font.charsWidth("Wig".toCharArray(), 1, 2));
        String topLeft = textAt(font, 0, 0, Graphics.TOP | Graphics.LEFT);
        holds(topLeft.indexOf('#') >= 0);
        equal(topLeft, textAt(font, 0, 0, 0));
        equal(topLeft, textAt(font, width / 2, font.getBaselinePosition(), Graphics.HCENTER | Graphics.BASELINE));
        equal(topLeft, textAt(font, width, font.getHeight(), Graphics.RIGHT | Graphics.BOTTOM));
        equal(topLeft, textAt(font, width, 0, Graphics.RIGHT));
    }

    private String textAt(Font font, int x, int y, int anchor) {
        start(40, 24);
        g.setFont(font);
        g.drawSubstring("(Wig)", 1, 3, x, y, anchor);
        return textOf(target);
    }
}
