package gallery;

import java.io.IOException;
import javax.microedition.m3g.AnimationTrack;
import javax.microedition.m3g.Group;
import javax.microedition.m3g.KeyframeSequence;
import javax.microedition.m3g.Loader;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.MorphingMesh;
import javax.microedition.m3g.SkinnedMesh;
import javax.microedition.m3g.VertexBuffer;
import javax.microedition.m3g.World;

final class Animations {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int VIOLET = 0xFFB070F0;
    private static final int FOLLOWERS = 12;

    private Animations() {
    }

    static Exhibit[] exhibits() {
        return new Exhibit[] {
            path("Step", KeyframeSequence.STEP), path("Linear", KeyframeSequence.LINEAR),
            path("Spline", KeyframeSequence.SPLINE), orbit("Slerp", KeyframeSequence.SLERP),
            orbit("Squad", KeyframeSequence.SQUAD), weights(), morphing(), skinning(), loaded()
        };
    }

    /** The balls share their keyframes but start at different times, and so trace the curve. */
    private static Exhibit path(String caption, int interpolation) {
        float[][] corners = {{-0.8f, -0.6f, 0}, {0.8f, -0.6f, 0}, {0, 0.8f, 0}};
        Exhibit exhibit = new Exhibit(caption).lit();
        for (int i = 0; i < FOLLOWERS; i++) {
            Mesh ball = Shapes.ball(0.14f, i == 0 ? WHITE : VIOLET);
            Exhibit.loop(ball, AnimationTrack.TRANSLATION, interpolation, corners)
                    .setPosition(0, i * Exhibit.PERIOD / FOLLOWERS);
            exhibit.add(ball);
        }
        return exhibit;
    }

    private static Exhibit orbit(String caption, int interpolation) {
        float[][] turns = {{0.3f, -0.4f, 0, 1}, {0.3f, 0.4f, 0, 1}, {-0.4f, 0, 0, 1}};
        Exhibit exhibit = new Exhibit(caption).lit();
        for (int i = 0; i < FOLLOWERS; i++) {
            Mesh ball = Shapes.ball(0.12f, i == 0 ? WHITE : VIOLET);
            ball.setTranslation(0, 0, 1);
            Group arm = new Group();
            arm.addChild(ball);
            Exhibit.loop(arm, AnimationTrack.ORIENTATION, interpolation, turns)
                    .setPosition(0, i * Exhibit.PERIOD / FOLLOWERS);
            exhibit.add(arm);
        }
        return exhibit;
    }

    /** Two tracks at different speeds share one colour. */
    private static Exhibit weights() {
        Mesh sheet = Shapes.sheet(0.9f, WHITE);
        VertexBuffer target = sheet.getVertexBuffer();
        Exhibit.loop(target, AnimationTrack.COLOR, KeyframeSequence.LINEAR, new float[][] {{1, 0, 0}, {0, 1, 0}})
                .setWeight(0.8f);
        Exhibit.loop(target, AnimationTrack.COLOR, KeyframeSequence.LINEAR, new float[][] {{0, 0, 0}, {0, 0, 1}})
                .setSpeed(2, 0);
        return new Exhibit("Weights").add(sheet);
    }

    private static Exhibit morphing() {
        VertexBuffer[] targets = {Shapes.vertices(false, 1, WHITE)};
        Mesh mesh = new MorphingMesh(Shapes.vertices(true, 1, WHITE), targets, Shapes.GRID, Shapes.matt(VIOLET));
        Exhibit.loop(mesh, AnimationTrack.MORPH_WEIGHTS, KeyframeSequence.LINEAR, new float[][] {{0.3f}, {1}});
        return new Exhibit("Morphing").add(mesh).lit();
    }

    /** Each row follows the bone more than the one below it. */
    private static Exhibit skinning() {
        Group skeleton = new Group();
        Group bone = new Group();
        skeleton.addChild(bone);
        SkinnedMesh mesh = new SkinnedMesh(Shapes.vertices(true, 1, WHITE), Shapes.GRID, Shapes.matt(WHITE), skeleton);
        for (int row = 0; row < Shapes.ROW; row++) {
            mesh.addTransform(bone, Shapes.ROW - row, row * Shapes.ROW, Shapes.ROW);
            mesh.addTransform(skeleton, row + 1, row * Shapes.ROW, Shapes.ROW);
        }
        Exhibit.loop(bone, AnimationTrack.TRANSLATION, KeyframeSequence.SPLINE, new float[][] {{2, 0, 0}, {-2, 0, 0}});
        Pictures.paste(Pictures.checks(8), mesh);
        mesh.setScale(0.4f, 1, 0.4f);
        return new Exhibit("Skinning").add(mesh).lit();
    }

    private static Exhibit loaded() {
        Exhibit exhibit = new Exhibit("Loader");
        try {
            exhibit.world = (World) Loader.load("/models/pinwheel.m3g")[0];
        } catch (IOException e) {
            throw new IllegalStateException(e.toString());
        }
        return exhibit;
    }
}
