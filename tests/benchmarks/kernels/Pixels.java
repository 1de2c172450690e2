/** Draws a scrolling paletted texture, and blends it over the last frame. */
public class Pixels extends Kernel {
    private static final int WIDTH = 176;
    private static final int HEIGHT = 208;

    private final int[] screen = new int[WIDTH * HEIGHT];
    private final byte[] texture = new byte[64 * 64];
    private final int[] palette = new int[256];

    long run() {
        for (int i = 0; i < texture.length; i++) {
            texture[i] = (byte) random(256);
            palette[i & 255] = random(1 << 24);
        }
        long sum = 0;
        for (int frame = 0; frame < 100; frame++) {
            draw(frame, 64 + frame);
            sum = sum * 31 + screen[frame * 97];
        }
        return sum;
    }

    private void draw(int scroll, int alpha) {
        int at = 0;
        for (int y = 0; y < HEIGHT; y++) {
            int row = (y + scroll & 63) << 6;
            for (int x = 0; x < WIDTH; x++, at++) {
                int source = palette[texture[row + (x + scroll & 63)] & 0xFF];
                int under = screen[at];
                int redBlue = (source & 0xFF00FF) * alpha + (under & 0xFF00FF) * (256 - alpha) >>> 8;
                int green = (source & 0xFF00) * alpha + (under & 0xFF00) * (256 - alpha) >>> 8;
                screen[at] = 0xFF000000 | redBlue & 0xFF00FF | green & 0xFF00;
            }
        }
    }
}
