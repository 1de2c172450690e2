package checks;

import com.mascotcapsule.micro3d.v3.ActionTable;
import com.mascotcapsule.micro3d.v3.AffineTrans;
import com.mascotcapsule.micro3d.v3.Effect3D;
import com.mascotcapsule.micro3d.v3.Figure;
import com.mascotcapsule.micro3d.v3.FigureLayout;
import com.mascotcapsule.micro3d.v3.Graphics3D;
import com.mascotcapsule.micro3d.v3.Light;
import com.mascotcapsule.micro3d.v3.Texture;
import java.io.IOException;

/** Each numbered call must throw the exception of its group. */
final class Refusals extends Checks {
    private static final String[] GROUPS = {
        "java.lang.IllegalArgumentException", "java.lang.NullPointerException", "java.lang.IllegalStateException",
        "java.lang.RuntimeException", "java.io.IOException",
    };
    private static final int[] GROUP_SIZES = {20, 7, 3, 3, 1};

    static void checkAll() throws IOException {
        Figure figure = new Figure("/robot.mbac");
        for (int group = 0; group < GROUPS.length; group++) {
            for (int call = 100 * group; call < 100 * group + GROUP_SIZES[group]; call++) {
                String thrown = "nothing";
                try {
                    make(call, figure);
                } catch (Exception e) {
                    thrown = e.getClass().getName();
                }
                if (!thrown.equals(GROUPS[group])) {
                    System.out.println("call " + call + " threw " + thrown);
                    check(false);
                }
            }
        }
    }

    private static void make(int call, Figure figure) throws IOException {
        switch (call) {
        case 0: new AffineTrans(new int[11]); break;
        case 1: new AffineTrans().get(new int[12], 1); break;
        case 2: new AffineTrans(new int[3][3]); break;
        case 3: new Effect3D(null, 2, true, null); break;
        case 4: new Effect3D().setSphereTexture(new Texture("/robot.bmp", true)); break;
        case 5: new Effect3D().setToonParams(0, 256, 0); break;
        case 6: figure.setTexture(new Texture("/shine.bmp", false)); break;
        case 7: figure.selectTexture(0); break;
        case 8: figure.setPosture(new ActionTable("/robot.mtra"), 2, 0); break;
        case 9: new ActionTable("/robot.mtra").getNumFrames(-1); break;
        case 10: new FigureLayout().selectAffineTrans(0); break;
        case 11: new FigureLayout().setParallelSize(-1, 1); break;
        case 12: new FigureLayout().setPerspective(5, 5, 512); break;
        case 13: new FigureLayout().setPerspective(1, 32768, 512); break;
        case 14: new FigureLayout().setPerspective(1, 9, 2048); break;
        case 15: new FigureLayout().setPerspective(1, 9, 1, -1); break;
        case 16: new Sheet().g3d.release(new Sheet().graphics); break;
        case 17: renderPoints(0, new int[3]); break;
        case 18: renderPoints(256, new int[768]); break;
        case 19: renderPoints(2, new int[5]); break;
        case 100: new Figure((byte[]) null); break;
        case 101: new Texture((String) null, true); break;
        case 102: figure.setTexture(new Texture[1]); break;
        case 103: new FigureLayout().setAffineTrans(new AffineTrans[1]); break;
        case 104: new Light(null, 0, 0); break;
        case 105: new Graphics3D().bind(null); break;
        case 106: renderPoints(1, null); break;
        case 200: new Graphics3D().flush(); break;
        case 201: new Graphics3D().renderFigure(figure, 0, 0, new FigureLayout(), new Effect3D()); break;
        case 202: new Sheet().g3d.bind(new Sheet().graphics); break;
        case 300: new Figure("/robot.mtra"); break;
        case 301: new ActionTable(new byte[0]); break;
        case 302: new Texture("/robot.mbac", true); break;
        case 400: new Figure("/absent.mbac"); break;
        default: break;
        }
    }

    private static void renderPoints(int count, int[] places) {
        Sheet sheet = new Sheet();
        sheet.g3d.renderPrimitives(null, 0, 0, sheet.layout, sheet.effect,
                Graphics3D.PRIMITVE_POINTS | Graphics3D.PDATA_COLOR_PER_COMMAND, count, places, Sheet.NONE, Sheet.NONE,
                new int[1]);
    }
}
