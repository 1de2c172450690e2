package checks;

import com.mascotcapsule.micro3d.v3.ActionTable;
import com.mascotcapsule.micro3d.v3.AffineTrans;
import com.mascotcapsule.micro3d.v3.Effect3D;
import com.mascotcapsule.micro3d.v3.Figure;
import com.mascotcapsule.micro3d.v3.Graphics3D;
import com.mascotcapsule.micro3d.v3.Light;
import com.mascotcapsule.micro3d.v3.Texture;
import com.mascotcapsule.micro3d.v3.Vector3D;
import java.io.IOException;
import javax.microedition.m3g.Background;

/** The rules themselves have unit tests. These show that each Java object reaches the renderer. */
final class Drawing extends Checks {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;

    static void checkAll() throws IOException {
        targets();
        besideM3g();
        layouts();
        effects();
        figures();
    }

    private static void targets() {
        Sheet sheet = new Sheet();
        sheet.renderSquare(0, 0, null, RED, 0);
        sheet.g3d.release(sheet.graphics);
        sheet.graphics.setClip(2, 0, 16, 16);
        sheet.graphics.translate(5, 5);
        sheet.g3d.bind(sheet.graphics);
        check(sheet.flushedAt(4, 4) == Sheet.GREY);
        sheet.renderSquare(0, 0, null, RED, 0);
        check(sheet.flushedAt(2, 0) == RED && sheet.at(1, 0) == Sheet.GREY);
        sheet.wipe();
        check(sheet.flushedAt(7, 7) == Sheet.GREY);
        sheet.g3d.dispose();
        sheet.renderSquare(0, 0, null, RED, 0);
        check(sheet.flushedAt(7, 7) == Sheet.GREY);
    }

    private static void besideM3g() {
        Sheet sheet = new Sheet();
        javax.microedition.m3g.Graphics3D m3g = javax.microedition.m3g.Graphics3D.getInstance();
        Background background = new Background();
        background.setColor(GREEN);
        m3g.bindTarget(sheet.graphics);
        m3g.clear(background);
        sheet.renderSquare(0, 0, null, RED, Graphics3D.PATTR_BLEND_ADD);
        sheet.g3d.flush();
        m3g.setViewport(0, 0, 2, 2);
        m3g.clear(background);
        m3g.releaseTarget();
        check(sheet.at(4, 4) == (RED | GREEN) && sheet.at(1, 1) == GREEN && sheet.at(9, 9) == GREEN);
    }

    private static void layouts() {
        Sheet sheet = new Sheet();
        AffineTrans[] views = {new AffineTrans(), new AffineTrans()};
        sheet.layout.setAffineTrans(views);
        sheet.layout.selectAffineTrans(1);
        // A layout holds the matrix itself, not a copy.
        views[1].setIdentity();
        sheet.layout.setCenter(1, 2);
        sheet.layout.setPerspective(1, 99, 1024);
        sheet.renderSquare(3, 16, null, RED, 0);
        check(sheet.flushedAt(7, 5) == RED && sheet.at(8, 5) == Sheet.GREY && sheet.at(3, 5) == Sheet.GREY);

        views[0].m03 = 20;
        sheet.layout.setParallelSize(32, 32);
        sheet.g3d.drawCommandList((Texture[]) null, 0, 0, sheet.layout, sheet.effect, new int[] {
            Graphics3D.COMMAND_LIST_VERSION_1_0, Graphics3D.COMMAND_AFFINE_INDEX,
            Graphics3D.PRIMITVE_POINTS | Graphics3D.PDATA_COLOR_PER_FACE | 1 << 16, 0, 0, 0, GREEN});
        check(sheet.flushedAt(11, 2) == GREEN && sheet.layout.getAffineTrans() == views[1]);
    }

    private static void effects() throws IOException {
        Sheet sheet = new Sheet();
        int attributes = Graphics3D.PATTR_LIGHTING | Graphics3D.PATTR_SPHERE_MAP | Graphics3D.PATTR_BLEND_ADD;
        sheet.layout.setPerspective(1, 99, 4096, 4096);
        sheet.effect.setTransparency(false);
        sheet.effect.setLight(new Light(new Vector3D(0, 4, 3), 2048, 1024));
        sheet.renderSquare(0, 16, null, 200, attributes);
        check(sheet.flushedAt(4, 4) == 110);
        sheet.effect.setShadingType(Effect3D.TOON_SHADING);
        sheet.effect.setToonParams(141, 255, 51);
        sheet.renderSquare(0, 16, null, 200, attributes);
        check(sheet.flushedAt(4, 4) == 40);
        // The middle of this map is a grey of 20.
        sheet.effect.setSphereTexture(new Texture("/shine.bmp", false));
        sheet.renderSquare(0, 16, null, 200, attributes);
        check(sheet.flushedAt(4, 4) == 0x14143C);
    }

    private static void figures() throws IOException {
        Figure robot = new Figure("/robot.mbac");
        ActionTable actions = new ActionTable("/robot.mtra");
        Texture[] textures = {new Texture("/shine.bmp", true), new Texture("/robot.bmp", true)};
        check(actions.getNumActions() == 2 && actions.getNumFrames(1) == 20 * 65536 && robot.getNumPattern() == 3);
        robot.setTexture(textures);
        robot.selectTexture(1);
        check(robot.getNumTextures() == 2 && robot.getTexture() == textures[1]);

        // This looks at the white of an eye, which only pattern 1 has.
        Sheet sheet = new Sheet();
        sheet.layout.getAffineTrans().lookAt(new Vector3D(-52, 938, 999), new Vector3D(0, 0, -1), new Vector3D(0, 1, 0));
        sheet.g3d.drawFigure(robot, 0, 0, sheet.layout, sheet.effect);
        check(sheet.at(0, 0) == 0x90A8C0);
        robot.setPattern(1 << 1);
        sheet.g3d.drawFigure(robot, 0, 0, sheet.layout, sheet.effect);
        check(sheet.at(0, 0) == 0xFFFFFF);
        robot.setPosture(actions, 0, 15 * 65536);
        sheet.g3d.drawFigure(robot, 0, 0, sheet.layout, sheet.effect);
        check(sheet.at(0, 0) == 0x90A8C0);
        sheet.wipe();
        robot.dispose();
        sheet.g3d.drawFigure(robot, 0, 0, sheet.layout, sheet.effect);
        check(sheet.at(0, 0) == Sheet.GREY);
    }
}
