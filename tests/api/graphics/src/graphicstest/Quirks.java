package graphicstest;

import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Runs with every graphics quirk turned on. */
public class Quirks extends Specifications {
    void runChecks() {
        Image target = Image.createImage(3, 3);
        Graphics g = target.getGraphics();
        g.drawImage(null, 0, 0, 0);
        g.translate(-1, -1);
        g.drawRegion(Pictures.image("ab"), 1, 0, 5, 5, 0, 0, 0, 0);
        g.drawRGB(Pictures.colorsOf("cd"), 0, 2, 1, 1, 2, 2, false);
        Pictures.shows(target, "b../.cd/...");
        Pictures.equal(4444, DirectUtils.getDirectGraphics(g).getNativePixelFormat());
        System.out.println("quirk checks passed");
    }
}
