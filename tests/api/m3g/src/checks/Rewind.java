package checks;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;

/** Leaves a target bound, with a near red square on its left half, until a key finishes the frame. */
public class Rewind extends Checks {
    protected void startApp() {
        final Image image = Image.createImage(16, 16);
        final Graphics3D g3d = Graphics3D.getInstance();
        g3d.setCamera(new Camera(), null);
        g3d.bindTarget(image.getGraphics());
        g3d.render(Kit.mesh(0xFF0000), Kit.moved(-1, 0, -0.5f));
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                System.out.println("bound");
            }

            protected void keyPressed(int key) {
                if (key == KEY_NUM1) {
                    g3d.clear(null);
                } else {
                    g3d.render(Kit.mesh(0x00FF00), null);
                }
                g3d.releaseTarget();
                System.out.println("left " + Integer.toHexString(Kit.colorAt(image, 7, 8)) + " right "
                        + Integer.toHexString(Kit.colorAt(image, 8, 8)));
            }
        });
    }
}
