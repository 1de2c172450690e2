package gallery;

import javax.microedition.m3g.CompositingMode;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Group;
import javax.microedition.m3g.Mesh;

final class Compositing {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int RED = 0xFFE04040;
    private static final int GREEN = 0xFF40C060;

    private Compositing() {
    }

    static Exhibit[] exhibits() {
        return new Exhibit[] {
            blending("Alpha", CompositingMode.ALPHA), blending("Alpha add", CompositingMode.ALPHA_ADD),
            blending("Modulate", CompositingMode.MODULATE), blending("Twice", CompositingMode.MODULATE_X2),
            threshold(), offset(), mask(), layers(), depthRange()
        };
    }

    private static CompositingMode modeOf(Mesh mesh) {
        CompositingMode mode = new CompositingMode();
        mesh.getAppearance(0).setCompositingMode(mode);
        return mode;
    }

    private static Exhibit overFlag(String caption, Mesh front) {
        Mesh flag = Shapes.sheet(1.1f, WHITE);
        Pictures.paste(Pictures.flag(), flag);
        return new Exhibit(caption).add(Exhibit.rocking(front, 0, 0, 1), 0, 0, 0.1f).add(flag);
    }

    private static Exhibit blending(String caption, int blending) {
        Mesh pane = Shapes.sheet(0.7f, 0xFFC0A080);
        pane.setAlphaFactor(0.6f);
        modeOf(pane).setBlending(blending);
        return overFlag(caption, pane);
    }

    private static Exhibit threshold() {
        Mesh disc = Shapes.sheet(1, WHITE);
        Pictures.paste(Pictures.glow(), disc);
        modeOf(disc).setAlphaThreshold(0.5f);
        return overFlag("Threshold", disc);
    }

    /** The small square lies in the large one's plane. */
    private static Exhibit offset() {
        Mesh decal = Shapes.sheet(0.53f, RED);
        modeOf(decal).setDepthOffset(-1, -1);
        Group both = new Group();
        both.addChild(decal);
        both.addChild(Shapes.sheet(0.9f, GREEN));
        return new Exhibit("Offset").add(Exhibit.rocking(both, 0.6f, 0.8f, 0));
    }

    /** An unseen square writes depth, and so cuts a hole. */
    private static Exhibit mask() {
        Mesh hole = Shapes.sheet(0.5f, RED);
        modeOf(hole).setColorWriteEnable(false);
        hole.getAppearance(0).setLayer(-1);
        return overFlag("Mask", hole);
    }

    /** The farther square is on a higher layer, and ignores depth. */
    private static Exhibit layers() {
        Mesh far = Shapes.sheet(1, RED);
        modeOf(far).setDepthTestEnable(false);
        far.getAppearance(0).setLayer(1);
        return new Exhibit("Layers").add(far, 0.6f, 0.6f, -3).add(Shapes.sheet(0.8f, GREEN), -0.3f, -0.3f, 0);
    }

    /** A ball in the front half of the range hides a wall that is nearer. */
    private static Exhibit depthRange() {
        final Mesh ball = Shapes.ball(0.7f, RED);
        return new Exhibit("Range") {
            void render(Graphics3D g3d, int time) {
                g3d.setDepthRange(0.5f, 1);
                super.render(g3d, time);
                g3d.setDepthRange(0, 0.5f);
                g3d.render(ball, null);
                g3d.setDepthRange(0, 1);
            }
        }.add(Shapes.sheet(0.7f, GREEN), 0, 0, 1).lit();
    }
}
