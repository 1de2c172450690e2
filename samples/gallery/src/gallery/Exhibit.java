package gallery;

import javax.microedition.m3g.AnimationController;
import javax.microedition.m3g.AnimationTrack;
import javax.microedition.m3g.Background;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.KeyframeSequence;
import javax.microedition.m3g.Light;
import javax.microedition.m3g.Node;
import javax.microedition.m3g.Object3D;
import javax.microedition.m3g.World;

/** A World whose camera sees a little more than -1 to 1 at the origin. */
class Exhibit {
    static final int PERIOD = 4000;

    final String caption;
    final Camera camera = new Camera();
    World world = new World();

    Exhibit(String caption) {
        this.caption = caption;
        camera.setPerspective(40, 1, 1, 40);
        add(camera, 0, 0, 3.5f);
        world.setActiveCamera(camera);
        world.setBackground(new Background());
        world.getBackground().setColor(0x304058);
    }

    /** Runs before the screen is bound. */
    void prepare(Graphics3D g3d, int time) {
        world.animate(time);
        world.align(world.getActiveCamera());
    }

    void render(Graphics3D g3d, int time) {
        g3d.render(world);
    }

    final Exhibit add(Node node) {
        world.addChild(node);
        return this;
    }

    final Exhibit add(Node node, float x, float y, float z) {
        node.setTranslation(x, y, z);
        return add(node);
    }

    /** Adds light from the upper left, and a little from all sides. */
    final Exhibit lit() {
        Light sun = new Light();
        sun.setOrientation(-50, 1, 1, 0);
        Light sky = new Light();
        sky.setMode(Light.AMBIENT);
        return add(sun).add(sky);
    }

    /** Loops through evenly spaced keyframes. */
    static AnimationController loop(Object3D target, int property, int interpolation, float[][] values) {
        KeyframeSequence sequence = new KeyframeSequence(values.length, values[0].length, interpolation);
        for (int i = 0; i < values.length; i++) {
            sequence.setKeyframe(i, PERIOD * i / values.length, values[i]);
        }
        sequence.setDuration(PERIOD);
        sequence.setRepeatMode(KeyframeSequence.LOOP);
        AnimationTrack track = new AnimationTrack(sequence, property);
        track.setController(new AnimationController());
        target.addAnimationTrack(track);
        return track.getController();
    }

    /** Rocks a node about an axis of unit length. */
    static Node rocking(Node node, float x, float y, float z) {
        float[][] turns = {{x * 0.7f, y * 0.7f, z * 0.7f, 1}, {x * -0.7f, y * -0.7f, z * -0.7f, 1}};
        loop(node, AnimationTrack.ORIENTATION, KeyframeSequence.SLERP, turns);
        return node;
    }
}
