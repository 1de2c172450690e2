package checks;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.m3g.*;

/** Drawing that would hold up the host is spread over virtual time, and still gives the same picture. */
final class SlowScenes extends Checks {
    private static final Graphics3D g3d = Graphics3D.getInstance();

    static void checkAll() {
        g3d.setCamera(new Camera(), null);
        pileOfSquares();
        check(timeToAlternate(true) > timeToAlternate(false) + 10);
    }

    /** Each square adds one to the blue. The viewport makes them costly by estimate, but the target is small. */
    private static void pileOfSquares() {
        final int squares = 200;
        int[] indices = new int[4 * squares];
        int[] lengths = new int[squares];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i % 4;
            lengths[i / 4] = 4;
        }
        Appearance adding = new Appearance();
        adding.setCompositingMode(new CompositingMode());
        adding.getCompositingMode().setBlending(CompositingMode.ALPHA_ADD);

        final Image image = Image.createImage(16, 16);
        final int[] seen = new int[1];
        Graphics g = image.getGraphics();
        g.fillRect(0, 0, 16, 16);
        g3d.bindTarget(g);
        g3d.setViewport(0, 0, 2048, 2048);
        new Thread() {
            public void run() {
                while (seen[0] == 0) {
                    seen[0] = Kit.colorAt(image, 8, 8);
                    Thread.yield();
                }
            }
        }.start();
        g3d.render(Kit.square(0xFF000001), new TriangleStripArray(indices, lengths), adding, null);
        g.fillRect(0, 0, 1, 1);
        g3d.releaseTarget();
        check(seen[0] > 0 && seen[0] < squares);
        check(Kit.colorAt(image, 8, 8) == squares && Kit.colorAt(image, 0, 0) == 0);
    }

    private static long timeToAlternate(boolean onOneImage) {
        Graphics g = Image.createImage(16, 16).getGraphics();
        Graphics flat = onOneImage ? g : Image.createImage(16, 16).getGraphics();
        Mesh mesh = Kit.mesh(0);
        long start = System.currentTimeMillis();
        g3d.bindTarget(g);
        for (int i = 0; i < 4000; i++) {
            g3d.render(mesh, null);
            flat.fillRect(0, 0, 1, 1);
        }
        g3d.releaseTarget();
        return System.currentTimeMillis() - start;
    }
}
