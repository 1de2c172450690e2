package gallery;

import javax.microedition.m3g.Image2D;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.Texture2D;

final class Pictures {
    private static final int SIDE = 16;

    private Pictures() {
    }

    /** Four squares of colour, from a palette. */
    static Image2D flag() {
        byte[] indices = new byte[SIDE * SIDE];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (byte) (i % SIDE / (SIDE / 2) + i / (SIDE * SIDE / 2) * 2);
        }
        byte[] palette = {-1, 64, 64, 64, -32, 64, 64, 96, -1, -1, -32, 64};
        return new Image2D(Image2D.RGB, SIDE, SIDE, indices, palette);
    }

    static Image2D checks(int side) {
        byte[] levels = new byte[side * side];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (byte) ((i + i / side) % 2 == 0 ? 255 : 40);
        }
        return new Image2D(Image2D.LUMINANCE, side, side, levels);
    }

    /** Orange, and fading from the middle outwards. */
    static Image2D glow() {
        byte[] pixels = new byte[SIDE * SIDE * 4];
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE * 2 + 1 - SIDE;
            int y = i / SIDE * 2 + 1 - SIDE;
            pixels[i * 4] = (byte) 255;
            pixels[i * 4 + 1] = (byte) 140;
            pixels[i * 4 + 3] = (byte) Math.max(0, 255 - x * x - y * y);
        }
        return new Image2D(Image2D.RGBA, SIDE, SIDE, pixels);
    }

    static Texture2D paste(Image2D image, Mesh mesh) {
        Texture2D texture = new Texture2D(image);
        mesh.getAppearance(0).setTexture(0, texture);
        return texture;
    }
}
