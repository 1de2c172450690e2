package mascot;

import com.mascotcapsule.micro3d.v3.Effect3D;
import com.mascotcapsule.micro3d.v3.FigureLayout;
import com.mascotcapsule.micro3d.v3.Graphics3D;
import com.mascotcapsule.micro3d.v3.Texture;
import com.mascotcapsule.micro3d.v3.Util3D;

/** All around the robot, made of primitives. */
final class Stage {
    private static final int SPARKS = 10;
    private static final int[] NONE = {};
    private static final int[] SPARK = {170, 170, 0, 64, 0, 96, 32, Graphics3D.POINT_SPRITE_LOCAL_SIZE};
    private static final Effect3D UNLIT = new Effect3D();

    /** There is no depth buffer, so each layer is flushed before the one that lies on it. */
    private static final int[] FLOOR = {
        Graphics3D.COMMAND_LIST_VERSION_1_0,
        Graphics3D.PRIMITVE_QUADS | Graphics3D.PDATA_COLOR_PER_FACE | 4 << 16,
        0, 0, 0, 500, 0, 0, 500, 0, 500, 0, 0, 500,
        0, 0, 0, -500, 0, 0, -500, 0, 500, 0, 0, 500,
        0, 0, 0, -500, 0, 0, -500, 0, -500, 0, 0, -500,
        0, 0, 0, 500, 0, 0, 500, 0, -500, 0, 0, -500,
        0x70B070, 0xC0D8A0, 0x70B070, 0xC0D8A0,
        Graphics3D.COMMAND_FLUSH,
        Graphics3D.PRIMITVE_QUADS | Graphics3D.PDATA_COLOR_PER_COMMAND | Graphics3D.PATTR_BLEND_SUB | 1 << 16,
        300, 0, 0, 0, 0, 300, -300, 0, 0, 0, 0, -300,
        0x404030,
        Graphics3D.PRIMITVE_LINES | Graphics3D.PDATA_COLOR_PER_COMMAND | Graphics3D.PATTR_BLEND_HALF | 4 << 16,
        560, 0, 560, 560, 0, -560, 560, 0, -560, -560, 0, -560, -560, 0, -560, -560, 0, 560, -560, 0, 560, 560, 0, 560,
        0xFFFFFF,
        Graphics3D.COMMAND_FLUSH,
        Graphics3D.COMMAND_END,
    };

    private Stage() {
    }

    static void drawFloor(Graphics3D g3d, FigureLayout layout) {
        g3d.drawCommandList((Texture) null, 0, 0, layout, UNLIT, FLOOR);
    }

    /** They wait for the robot's flush, so that they pass behind it and in front. */
    static void renderSparks(Graphics3D g3d, FigureLayout layout, Texture texture, int tick) {
        int[] places = new int[3 * SPARKS];
        for (int i = 0; i < SPARKS; i++) {
            int angle = tick * 24 + i * 4096 / SPARKS;
            places[3 * i] = Util3D.cos(angle) / 8;
            places[3 * i + 1] = 600 + Util3D.sin(2 * angle) / 24;
            places[3 * i + 2] = Util3D.sin(angle) / 8;
        }
        int command = Graphics3D.PRIMITVE_POINT_SPRITES | Graphics3D.PDATA_POINT_SPRITE_PARAMS_PER_CMD
                | Graphics3D.PATTR_BLEND_ADD;
        g3d.renderPrimitives(texture, 0, 0, layout, UNLIT, command, SPARKS, places, NONE, SPARK, NONE);
    }
}
