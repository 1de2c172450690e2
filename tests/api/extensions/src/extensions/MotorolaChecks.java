package extensions;

import com.motorola.graphics.j3d.ActionTable;
import com.motorola.graphics.j3d.AffineTrans;
import com.motorola.graphics.j3d.Effect3D;
import com.motorola.graphics.j3d.Figure;
import com.motorola.graphics.j3d.FigureLayout;
import com.motorola.graphics.j3d.Graphics3D;
import com.motorola.graphics.j3d.Light;
import com.motorola.graphics.j3d.Texture;
import com.motorola.graphics.j3d.Vector3D;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import testing.Checks;

public class MotorolaChecks extends Checks {
    private static final int SIDE = 100;

    protected void runChecks() throws Exception {
        AffineTrans turn = new AffineTrans();
        turn.m03 = 7;
        turn.rotationZ(1024);
        Vector3D turned = turn.transPoint(new Vector3D(100, 0, 0));
        same("7,100,0", turned.x + "," + turned.y + "," + turned.z);
        same(1, Vector3D.outerProduct(new Vector3D(1, 0, 0), new Vector3D(0, 1, 0)).getZ());
        same(88, new FigureLayout().getCenterX());

        ActionTable actions = new ActionTable("/robot.mtra");
        Figure robot = new Figure("/robot.mbac");
        robot.setTexture(new Texture("/robot.bmp", true));
        robot.setPosture(actions, 0, 0);
        Effect3D effect = new Effect3D();
        int full = inkOf(robot, 120, effect);
        holds(full > 0);
        // Half the scale covers a quarter of the area.
        near(full / 4, inkOf(robot, 60, effect), full / 20);
        effect.setLight(new Light(new Vector3D(0, 0, 4096), 0, 0));
        holds(inkOf(robot, 120, effect) < full / 2);
    }

    /** How many pixels of a black image the figure lights. */
    private static int inkOf(Figure figure, int scale, Effect3D effect) {
        Image image = Image.createImage(SIDE, SIDE);
        Graphics g = image.getGraphics();
        g.fillRect(0, 0, SIDE, SIDE);
        ((Graphics3D) g).drawFigure(figure, 0, 0, new FigureLayout(null, scale, scale, SIDE / 2, SIDE / 2), effect);
        int[] pixels = new int[SIDE * SIDE];
        image.getRGB(pixels, 0, SIDE, 0, 0, SIDE, SIDE);
        int count = 0;
        for (int i = 0; i < pixels.length; i++) {
            count += pixels[i] == 0xFF000000 ? 0 : 1;
        }
        return count;
    }
}
