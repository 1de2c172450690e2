package state;

import com.mascotcapsule.micro3d.v3.*;
import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Every native type of Mascot Capsule. */
final class Robot {
    final Image image = Image.createImage(128, 96);

    private final Graphics graphics = image.getGraphics();
    private final Graphics3D g3d = new Graphics3D();
    private final Figure figure = new Figure("/robot.mbac");
    private final ActionTable actions = new ActionTable("/robot.mtra");
    private final Texture texture = new Texture("/robot.bmp", true);
    private final Figure disposedFigure = new Figure("/robot.mbac");
    private final ActionTable disposedActions = new ActionTable("/robot.mtra");
    private final Texture disposedTexture = new Texture("/robot.bmp", true);
    private final FigureLayout layout = new FigureLayout(new AffineTrans(), 300, 300, 40, 48);
    private final Effect3D effect = new Effect3D(new Light(new Vector3D(2000, 2400, 2600), 3200, 1300),
            Effect3D.NORMAL_SHADING, true, new Texture("/shine.bmp", false));

    Robot() throws IOException {
        figure.setTexture(texture);
        layout.getAffineTrans().lookAt(new Vector3D(0, 1150, 1900), new Vector3D(0, -650, -1900),
                new Vector3D(0, 4096, 0));
        graphics.setClip(2, 3, 124, 90);
        disposedFigure.dispose();
        disposedActions.dispose();
        disposedTexture.dispose();
    }

    /** Leaves the target bound, with triangles waiting and a clip of its own. */
    void queue(int time) {
        graphics.setColor(0x406080);
        graphics.fillRect(0, 0, 128, 96);
        figure.setPosture(actions, 1, time << 10);
        figure.setPattern(4);
        g3d.bind(graphics);
        g3d.drawCommandList(texture, 0, 0, layout, effect, new int[] {
            Graphics3D.COMMAND_LIST_VERSION_1_0, Graphics3D.COMMAND_CLIP, 0, 0, 128, 70, Graphics3D.COMMAND_FLUSH});
        g3d.renderFigure(figure, 0, 0, layout, effect);
        renderBanner(texture, 0);
    }

    void finish() {
        g3d.renderFigure(figure, 50, 0, layout, effect);
        g3d.renderFigure(disposedFigure, 20, 0, layout, effect);
        renderBanner(disposedTexture, 40);
        g3d.flush();
        g3d.release(graphics);
        System.out.println("patterns " + figure.getNumPattern() + " " + disposedFigure.getNumPattern() + ", actions "
                + actions.getNumActions() + " " + disposedActions.getNumActions() + ", " + actions.getNumFrames(1));
    }

    private void renderBanner(Texture picture, int x) {
        int command = Graphics3D.PRIMITVE_QUADS | Graphics3D.PDATA_TEXURE_COORD | Graphics3D.PATTR_COLORKEY
                | Graphics3D.PATTR_BLEND_HALF;
        g3d.renderPrimitives(picture, x, 0, layout, effect, command, 1,
                new int[] {-600, 1200, 0, 0, 1200, 0, 0, 0, 0, -600, 0, 0}, new int[0],
                new int[] {0, 0, 63, 0, 63, 63, 0, 63}, new int[0]);
    }
}
