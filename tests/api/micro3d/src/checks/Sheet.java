package checks;

import com.mascotcapsule.micro3d.v3.Effect3D;
import com.mascotcapsule.micro3d.v3.FigureLayout;
import com.mascotcapsule.micro3d.v3.Graphics3D;
import com.mascotcapsule.micro3d.v3.Texture;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A bound grey image of 16 by 16, on which a unit is a pixel. */
final class Sheet {
    static final int GREY = 0x808080;
    static final int[] NONE = {};

    final Image image = Image.createImage(16, 16);
    final Graphics graphics = image.getGraphics();
    final Graphics3D g3d = new Graphics3D();
    final FigureLayout layout = new FigureLayout(null, 4096, 4096, 0, 0);
    final Effect3D effect = new Effect3D();

    Sheet() {
        wipe();
        g3d.bind(graphics);
    }

    void wipe() {
        graphics.setColor(GREY);
        graphics.fillRect(0, 0, 16, 16);
    }

    /** A square of 8 that faces the viewer. With a texture, it shows the white of the robot's eye. */
    void renderSquare(int x, int z, Texture texture, int color, int attributes) {
        int data = Graphics3D.PDATA_NORMAL_PER_FACE
                | (texture == null ? Graphics3D.PDATA_COLOR_PER_COMMAND : Graphics3D.PDATA_TEXURE_COORD);
        g3d.renderPrimitives(texture, x, 0, layout, effect, Graphics3D.PRIMITVE_QUADS | data | attributes, 1,
                new int[] {0, 0, z, 8, 0, z, 8, 8, z, 0, 8, z}, new int[] {0, 0, -4096},
                new int[] {8, 7, 8, 7, 8, 7, 8, 7}, new int[] {color});
    }

    int at(int x, int y) {
        int[] pixel = new int[1];
        image.getRGB(pixel, 0, 1, x, y, 1, 1);
        return pixel[0] & 0xFFFFFF;
    }

    int flushedAt(int x, int y) {
        g3d.flush();
        return at(x, y);
    }
}
