package mascot;

import com.mascotcapsule.micro3d.v3.ActionTable;
import com.mascotcapsule.micro3d.v3.AffineTrans;
import com.mascotcapsule.micro3d.v3.Effect3D;
import com.mascotcapsule.micro3d.v3.Figure;
import com.mascotcapsule.micro3d.v3.FigureLayout;
import com.mascotcapsule.micro3d.v3.Graphics3D;
import com.mascotcapsule.micro3d.v3.Light;
import com.mascotcapsule.micro3d.v3.Texture;
import com.mascotcapsule.micro3d.v3.Vector3D;
import java.io.IOException;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** Left and right turn the stage, up and down change the shading and the action, and fire stops and starts time. */
final class MascotCanvas extends Canvas implements Runnable {
    private static final int TICK_MILLIS = 50;
    private static final int STILL_TICK = 8;
    private static final int ONE_FRAME = 65536;
    private static final int TURN_STEP = 256;
    private static final String[] SHADINGS = {"Smooth", "Toon", "Sphere map"};

    private final Graphics3D g3d = new Graphics3D();
    private final Figure robot = new Figure("/robot.mbac");
    private final ActionTable actions = new ActionTable("/robot.mtra");
    private final Texture texture = new Texture("/robot.bmp", true);
    private final FigureLayout layout = new FigureLayout();
    private final Light light = new Light(new Vector3D(2000, 2400, 2600), 3200, 1300);
    private final Effect3D[] effects = {
        new Effect3D(light, Effect3D.NORMAL_SHADING, true, null),
        new Effect3D(light, Effect3D.TOON_SHADING, true, null),
        new Effect3D(light, Effect3D.NORMAL_SHADING, true, new Texture("/shine.bmp", false)),
    };
    private int shading;
    private int action;
    private int turn = TURN_STEP;
    private int tick;
    private boolean still;
    private boolean stopped;

    MascotCanvas() throws IOException {
        setFullScreenMode(true);
        robot.setTexture(texture);
        effects[1].setToonParams(170, 255, 140);
        layout.setPerspective(100, 8000, 480);
    }

    void stop() {
        stopped = true;
    }

    public void run() {
        try {
            while (!stopped) {
                if (!still) {
                    tick++;
                    repaint();
                }
                Thread.sleep(TICK_MILLIS);
            }
        } catch (InterruptedException e) {
            stop();
        }
    }

    protected void keyPressed(int key) {
        int pressed = getGameAction(key);
        if (pressed == LEFT || pressed == RIGHT) {
            turn += pressed == LEFT ? -TURN_STEP : TURN_STEP;
        } else if (pressed == UP) {
            shading = (shading + 1) % effects.length;
        } else if (pressed == DOWN) {
            action = (action + 1) % actions.getNumActions();
        } else if (pressed == FIRE) {
            still = !still;
            tick = STILL_TICK;
        }
        repaint();
    }

    protected void paint(Graphics g) {
        g.setColor(0x182038);
        g.fillRect(0, 0, getWidth(), getHeight());
        placeCamera();
        robot.setPosture(actions, action, tick % (actions.getNumFrames(action) / ONE_FRAME) * ONE_FRAME);

        g3d.bind(g);
        try {
            Stage.drawFloor(g3d, layout);
            g3d.renderFigure(robot, 0, 0, layout, effects[shading]);
            Stage.renderSparks(g3d, layout, texture, tick);
            g3d.flush();
        } finally {
            g3d.release(g);
        }
        g.setColor(0xFFFFFF);
        g.drawString(SHADINGS[shading], getWidth() / 2, 4, Graphics.HCENTER | Graphics.TOP);
    }

    private void placeCamera() {
        AffineTrans view = new AffineTrans();
        view.lookAt(new Vector3D(0, 1150, 1900), new Vector3D(0, -650, -1900), new Vector3D(0, 4096, 0));
        AffineTrans turning = new AffineTrans();
        turning.rotationY(turn);
        view.mul(turning);
        layout.setAffineTrans(view);
        layout.setCenter(getWidth() / 2, getHeight() / 2);
    }
}
