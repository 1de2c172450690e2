package drawing;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

final class ImagesPage extends Page {
    private static final int[] TRANSFORMS = {
        Sprite.TRANS_NONE, Sprite.TRANS_ROT90, Sprite.TRANS_ROT180, Sprite.TRANS_ROT270,
        Sprite.TRANS_MIRROR, Sprite.TRANS_MIRROR_ROT90, Sprite.TRANS_MIRROR_ROT180, Sprite.TRANS_MIRROR_ROT270,
    };

    private final Image flag = createFlag();

    void paint(Graphics g) {
        for (int i = 0; i < TRANSFORMS.length; i++) {
            g.drawRegion(flag, 0, 0, flag.getWidth(), flag.getHeight(), TRANSFORMS[i], 36 + i % 4 * 56, 34 + i / 4 * 52,
                    Graphics.HCENTER | Graphics.VCENTER);
        }

        // One row of pixels, repeated by a scan length of zero.
        int[] fade = new int[208];
        for (int x = 0; x < fade.length; x++) {
            fade[x] = x * 255 / (fade.length - 1) << 24 | BLUE;
        }
        drawChequers(g, 16, 120, 208, 64);
        g.drawRGB(fade, 0, 0, 16, 128, fade.length, 32, true);
        g.drawRGB(fade, 0, 0, 16, 168, fade.length, 8, false);

        Image scratch = Image.createImage(208, 96);
        Graphics offScreen = scratch.getGraphics();
        offScreen.drawImage(flag, 4, 4, Graphics.TOP | Graphics.LEFT);
        for (int width = 32; width < 208; width *= 2) {
            offScreen.copyArea(0, 0, width, 80, width, width / 8, Graphics.TOP | Graphics.LEFT);
        }
        g.drawImage(scratch, 224, 296, Graphics.RIGHT | Graphics.BOTTOM);
    }
}
