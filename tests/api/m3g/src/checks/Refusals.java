package checks;

import java.io.IOException;
import javax.microedition.m3g.*;

/** Each switch lists calls that must raise one kind of exception, and returns false past its end. */
final class Refusals extends Checks {
    private static final Graphics3D g3d = Graphics3D.getInstance();
    private static final Image2D dot = new Image2D(Image2D.RGB, 1, 1);
    private static final Transform singular = new Transform();
    private static final Exception[] KINDS = {
        new NullPointerException(), new IllegalArgumentException(), new IndexOutOfBoundsException(),
        new IllegalStateException(), new ArithmeticException(), new IOException()
    };

    static void checkAll() {
        singular.set(new float[16]);
        for (int kind = 0; kind < KINDS.length; kind++) {
            for (int call = 0;; call++) {
                Exception raised = null;
                try {
                    if (!attempt(kind, call)) {
                        break;
                    }
                } catch (Exception e) {
                    raised = e;
                }
                if (!KINDS[kind].getClass().isInstance(raised)) {
                    System.out.println("call " + call + " for " + KINDS[kind] + " raised " + raised);
                    check(false);
                }
            }
        }
    }

    private static boolean attempt(int kind, int call) throws IOException {
        switch (kind) {
            case 0: return nullPointer(call);
            case 1: return illegalArgument(call);
            case 2: return outOfBounds(call);
            case 3: return illegalState(call);
            case 4: return arithmetic(call);
            default: return io(call);
        }
    }

    private static boolean nullPointer(int call) throws IOException {
        switch (call) {
            case 0: new AnimationTrack(null, AnimationTrack.ALPHA); break;
            case 1: new Mesh(Kit.square(0), new IndexBuffer[1], null); break;
            case 2: new MorphingMesh(Kit.square(0), new VertexBuffer[1], Kit.strip(), null); break;
            case 3: new Image2D(Image2D.RGB, null); break;
            case 4: new Transform(null); break;
            case 5: new World().setActiveCamera(null); break;
            case 6: new Group().addChild(null); break;
            case 7: new Camera().setGeneric(null); break;
            case 8: g3d.bindTarget(null); break;
            case 9: g3d.render(null); break;
            case 10: Loader.load(null); break;
            case 11: Loader.load(null, 0); break;
            default: return false;
        }
        return true;
    }

    private static boolean illegalArgument(int call) {
        switch (call) {
            case 0: new AnimationController().setActiveInterval(1, 0); break;
            case 1: new AnimationController().setWeight(-1); break;
            case 2: new KeyframeSequence(1, 3, KeyframeSequence.SLERP); break;
            case 3: new KeyframeSequence(1, 1, KeyframeSequence.STEP).setKeyframe(0, -1, new float[1]); break;
            case 4: new Background().setImage(new Image2D(Image2D.LUMINANCE, 1, 1)); break;
            case 5: new Background().setCrop(0, 0, -1, 0); break;
            case 6: new Camera().setPerspective(180, 1, 1, 2); break;
            case 7: new Camera().setParallel(0, 1, 1, 2); break;
            case 8: new Camera().getProjection(new float[3]); break;
            case 9: new CompositingMode().setAlphaThreshold(1.1f); break;
            case 10: new CompositingMode().setBlending(0); break;
            case 11: new Fog().setDensity(-1); break;
            case 12: new Light().setAttenuation(0, 0, 0); break;
            case 13: new Light().setSpotAngle(91); break;
            case 14: new Material().getColor(Material.AMBIENT | Material.DIFFUSE); break;
            case 15: new Material().setShininess(129); break;
            case 16: new PolygonMode().setShading(PolygonMode.CULL_NONE); break;
            case 17: new Image2D(Image2D.RGB, "not an image"); break;
            case 18: new Image2D(Image2D.RGB, 2, 2, new byte[11]); break;
            case 19: new Image2D(Image2D.RGB, 1, 1, new byte[1], new byte[4]); break;
            case 20: new Image2D(Image2D.RGB, 2, 2).set(1, 0, Integer.MAX_VALUE, 1, new byte[12]); break;
            case 21: new Texture2D(new Image2D(Image2D.RGB, 3, 4)); break;
            case 22: new Texture2D(dot).setFiltering(Texture2D.FILTER_LINEAR, Texture2D.FILTER_BASE_LEVEL); break;
            case 23: new Sprite3D(true, dot, null).setCrop(0, 0, Integer.MIN_VALUE, 1); break;
            case 24: new Mesh(Kit.square(0), new IndexBuffer[0], null); break;
            case 25: new SkinnedMesh(Kit.square(0), Kit.strip(), null, new World()); break;
            case 26: new Group().setAlignment(null, Node.ORIGIN, null, Node.ORIGIN); break;
            case 27: new Group().getAlignmentTarget(Node.X_AXIS); break;
            case 28: new Group().setTransform(singular); break;
            case 29: new Group().setOrientation(1, 0, 0, 0); break;
            case 30: new Group().pick(-1, 0, 0, 0, 0, 0, 0, null); break;
            case 31: Kit.mesh(0).getReferences(new Object3D[2]); break;
            case 32: new Transform().set(new float[15]); break;
            case 33: new Transform().transform(new float[5]); break;
            case 34: new Transform().postRotateQuat(0, 0, 0, 0); break;
            case 35: new TriangleStripArray(0, new int[] {2}); break;
            case 36: new VertexArray(65536, 3, 1); break;
            case 37: Kit.square(0).setNormals(new VertexArray(5, 3, 1)); break;
            case 38: Kit.square(0).setColors(new VertexArray(4, 3, 2)); break;
            case 39: g3d.bindTarget(new Image2D(Image2D.ALPHA, 1, 1)); break;
            case 40: g3d.bindTarget(new Image2D(Image2D.RGB, 1, 1), true, 1); break;
            case 41: g3d.bindTarget(new Image2D(Image2D.RGB, 2049, 1)); break;
            case 42: g3d.setViewport(0, 0, 0, 1); break;
            case 43: g3d.setDepthRange(0, 2); break;
            default: return false;
        }
        return true;
    }

    private static boolean outOfBounds(int call) throws IOException {
        switch (call) {
            case 0: new Appearance().setLayer(64); break;
            case 1: new Appearance().getTexture(2); break;
            case 2: new Group().getChild(0); break;
            case 3: new Group().getAnimationTrack(0); break;
            case 4: new KeyframeSequence(1, 1, KeyframeSequence.STEP).setValidRange(0, 1); break;
            case 5: new TriangleStripArray(new int[] {0, 1, 65536}, new int[] {3}); break;
            case 6: new VertexArray(2, 2, 1).set(Integer.MAX_VALUE, 1, new byte[2]); break;
            case 7: new RayIntersection().getTextureS(-1); break;
            case 8: g3d.setLight(0, null, null); break;
            case 9: Loader.load(new byte[1], 1); break;
            default: return false;
        }
        return true;
    }

    private static boolean illegalState(int call) {
        switch (call) {
            case 0: new VertexArray(1, 2, 1).set(0, 1, new short[2]); break;
            case 1: new Image2D(Image2D.ALPHA, 1, 1, new byte[1]).set(0, 0, 1, 1, new byte[1]); break;
            case 2: g3d.clear(null); break;
            default: return false;
        }
        return true;
    }

    private static boolean arithmetic(int call) {
        switch (call) {
            case 0: singular.invert(); break;
            case 1: g3d.setCamera(new Camera(), singular); break;
            default: return false;
        }
        return true;
    }

    private static boolean io(int call) throws IOException {
        switch (call) {
            case 0: Loader.load("/absent.m3g"); break;
            case 1: Loader.load(new byte[40], 3); break;
            case 2: Loader.load("nosuchscheme://a/b.m3g"); break;
            default: return false;
        }
        return true;
    }
}
