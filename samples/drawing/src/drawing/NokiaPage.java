package drawing;

import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

final class NokiaPage extends Page {
    private static final int HALF = 0x90000000;
    private static final int[] STAR_X = {60, 92, 8, 112, 28};
    private static final int[] STAR_Y = {116, 214, 154, 154, 214};
    private static final byte[] FACE = {0x3C, 0x42, (byte) 0xA5, (byte) 0x81, (byte) 0xA5, (byte) 0x99, 0x42, 0x3C};

    private final Image flag = createFlag();

    void paint(Graphics g) {
        DirectGraphics direct = DirectUtils.getDirectGraphics(g);
        for (int i = 0; i < 8; i++) {
            direct.drawImage(flag, 36 + i % 4 * 56, 34 + i / 4 * 52, Graphics.HCENTER | Graphics.VCENTER,
                    i % 4 * DirectGraphics.ROTATE_90 | i / 4 * DirectGraphics.FLIP_HORIZONTAL);
        }

        direct.fillPolygon(STAR_X, 0, STAR_Y, 0, STAR_X.length, OPAQUE | GOLD);
        direct.drawPolygon(STAR_X, 0, STAR_Y, 0, STAR_X.length, OPAQUE | INK);

        Image glass = DirectUtils.createImage(96, 96, 0);
        DirectGraphics onGlass = DirectUtils.getDirectGraphics(glass.getGraphics());
        onGlass.fillTriangle(0, 0, 96, 20, 30, 80, HALF | RED);
        onGlass.fillTriangle(96, 96, 0, 70, 70, 0, HALF | BLUE);
        drawChequers(g, 128, 118, 96, 96);
        g.drawImage(glass, 128, 118, Graphics.TOP | Graphics.LEFT);

        short[] ramp = new short[208 * 32];
        for (int i = 0; i < ramp.length; i++) {
            int across = i % 208 / 13;
            ramp[i] = (short) (15 - i / 208 / 2 << 12 | across << 8 | 8 << 4 | 15 - across);
        }
        direct.drawPixels(ramp, true, 0, 208, 16, 228, 208, 32, 0, DirectGraphics.TYPE_USHORT_4444_ARGB);
        for (int i = 0; i < 13; i++) {
            direct.drawPixels(FACE, i % 2 == 0 ? FACE : null, 0, 8, 20 + i * 16, 276, 8, 8, i % 4 * 90,
                    DirectGraphics.TYPE_BYTE_1_GRAY);
        }
    }
}
