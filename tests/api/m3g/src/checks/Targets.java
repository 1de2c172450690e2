package checks;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.m3g.*;

final class Targets extends Checks {
    private static final Graphics3D g3d = Graphics3D.getInstance();

    static void checkAll() {
        g3d.setCamera(new Camera(), null);
        clipAndTranslation();
        mixedWith2D();
        image2D();
    }

    private static void clipAndTranslation() {
        Image image = Image.createImage(16, 16);
        Graphics g = image.getGraphics();
        g.translate(3, 4);
        g.setClip(1, 2, 5, 6);
        g3d.bindTarget(g, false, Graphics3D.OVERWRITE);
        check(g3d.getTarget() == g && g3d.getHints() == Graphics3D.OVERWRITE && !g3d.isDepthBufferEnabled());
        check(g3d.getViewportX() == 1 && g3d.getViewportY() == 2);
        check(g3d.getViewportWidth() == 5 && g3d.getViewportHeight() == 6);
        g.translate(50, 50);
        g3d.setViewport(2, 0, 100, 100);
        g3d.clear(null);
        g3d.releaseTarget();
        g3d.releaseTarget();
        check(Kit.colorAt(image, 5, 6) == 0 && Kit.colorAt(image, 8, 11) == 0);
        check(Kit.colorAt(image, 4, 6) == 0xFFFFFF && Kit.colorAt(image, 5, 5) == 0xFFFFFF);
        check(Kit.colorAt(image, 9, 11) == 0xFFFFFF && Kit.colorAt(image, 8, 12) == 0xFFFFFF);

        g.setClip(0, 0, 0, 0);
        g3d.bindTarget(g);
        g3d.clear(null);
        g3d.render(Kit.mesh(0), null);
        g3d.releaseTarget();
        check(Kit.colorAt(image, 0, 0) == 0xFFFFFF);
    }

    /** Games draw in 2D while the target is bound, although the API gives no promise. */
    private static void mixedWith2D() {
        Image image = Image.createImage(16, 16);
        Graphics g = image.getGraphics();
        g3d.bindTarget(g);
        g3d.render(Kit.mesh(0xFF0000), null);
        g.setColor(0x0000FF);
        g.fillRect(4, 0, 12, 16);
        g3d.render(Kit.square(0x00FF00), Kit.strip(), new Appearance(), Kit.moved(1, 0, 0));
        g3d.releaseTarget();
        check(Kit.colorAt(image, 3, 8) == 0xFF0000 && Kit.colorAt(image, 7, 8) == 0x0000FF);
        check(Kit.colorAt(image, 8, 8) == 0x00FF00);
    }

    private static void image2D() {
        Image2D target = new Image2D(Image2D.RGBA, 2, 2);
        g3d.bindTarget(target);
        g3d.clear(null);
        g3d.render(Kit.mesh(0xFF0000FF), Kit.moved(0, 1, 0));
        g3d.releaseTarget();

        Appearance look = new Appearance();
        look.setCompositingMode(new CompositingMode());
        look.getCompositingMode().setAlphaThreshold(1);
        Image image = Image.createImage(2, 2);
        g3d.bindTarget(image.getGraphics());
        g3d.render(new Sprite3D(false, target, look), null);
        g3d.releaseTarget();
        check(Kit.colorAt(image, 0, 0) == 0x0000FF && Kit.colorAt(image, 0, 1) == 0xFFFFFF);
    }
}
