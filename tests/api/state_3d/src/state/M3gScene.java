package state;

import javax.microedition.m3g.*;

/** Every class of M3G, with each field away from its default in at least one object. */
final class M3gScene {
    private static final int PILED_SQUARES = 30;

    final World world = new World();
    final Transform spare = new Transform();
    final RayIntersection hit = new RayIntersection();
    final Image2D canvas = new Image2D(Image2D.RGBA, 16, 16);
    final Sprite3D sprite = new Sprite3D(true, canvas, new Appearance());
    final Mesh marker;
    final Mesh pile;
    final Transform pilePlace = new Transform();

    private final Image2D stripes = new Image2D(Image2D.RGB, 4, 4);
    private final VertexArray corners = shorts(3, new short[] {-99, 99, 0, -99, -99, 0, 99, 99, 0, 99, -99, 0});
    private final IndexBuffer strip = new TriangleStripArray(0, new int[] {4});
    private final Appearance glossy = glossyLook();

    M3gScene() {
        spare.postRotate(20, 1, 2, 3);
        spare.postTranslate(0.1f, 0.2f, 0.3f);
        stripes.set(0, 1, 4, 1, new byte[] {-1, 0, 0, 0, -1, 0, 0, 0, -1, 99, 99, 0});
        addView();
        addLights();
        addMeshes();
        sprite.setCrop(1, 2, -14, 13);
        sprite.setTranslation(1.2f, -1.2f, 1);
        world.addChild(sprite);
        world.setUserID(5);
        world.setUserObject("a user's object");
        world.pick(-1, -0.9f, 0.9f, 4, 0.02f, 0.03f, -1, hit);

        marker = new Mesh(square(0xFFFFFF00), strip, new Appearance());
        marker.getVertexBuffer().setPositions(shorts(3, new short[] {0, 9, 0, 0, 0, 0, 9, 9, 0, 9, 0, 0}), 0.01f, null);
        marker.getVertexBuffer().setColors(null);
        pile = newPile();
    }

    /** The next frame pays for copying these. */
    void changeArrays() {
        stripes.set(3, 3, 1, 1, new byte[] {0, 50, 50});
        corners.set(3, 1, new short[] {80, -90, 9});
    }

    private void addView() {
        Camera camera = new Camera();
        camera.setPerspective(50, 1.1f, 1, 20);
        camera.setTranslation(0, 0, 5);
        camera.setScope(7);
        world.addChild(camera);
        world.setActiveCamera(camera);
        Camera parallel = new Camera();
        parallel.setParallel(2, 3, -4, 5);
        world.addChild(parallel);
        Camera generic = new Camera();
        generic.setGeneric(spare);
        generic.setRenderingEnable(false);
        generic.setPickingEnable(false);
        world.addChild(generic);

        Background background = new Background();
        background.setColor(0x80203040);
        background.setImage(stripes);
        background.setImageMode(Background.REPEAT, Background.REPEAT);
        background.setCrop(1, 2, 9, 10);
        world.setBackground(background);
    }

    private void addLights() {
        Light spot = new Light();
        spot.setMode(Light.SPOT);
        spot.setColor(0xFFE0C0);
        spot.setIntensity(1.5f);
        spot.setAttenuation(0.9f, 0.02f, 0.01f);
        spot.setSpotAngle(60);
        spot.setSpotExponent(2);
        spot.setTranslation(0.5f, 0.5f, 3);
        Light ambient = new Light();
        ambient.setMode(Light.AMBIENT);
        ambient.setIntensity(0.4f);
        world.addChild(ambient);
        world.addChild(spot);
    }

    private void addMeshes() {
        Mesh plain = new Mesh(square(0xFF80C0FF), new IndexBuffer[] {strip, strip}, new Appearance[] {null, glossy});
        plain.setTranslation(-1, 1, 0.5f);
        plain.setScale(0.9f, 0.8f, 0.7f);
        plain.setOrientation(10, 0, 1, 1);
        plain.setTransform(spare);
        plain.setAlphaFactor(0.9f);
        plain.setScope(3);
        world.addChild(plain);

        MorphingMesh morphing = morphing(strip, unusualLook());
        morphing.setTranslation(1, 1, 0.3f);
        morphing.setAlignment(world.getActiveCamera(), Node.ORIGIN, plain, Node.Y_AXIS);
        world.addChild(morphing);

        Group skeleton = new Group();
        Group arm = new Group();
        arm.setTranslation(0.3f, 0, 0);
        skeleton.addChild(arm);
        SkinnedMesh skin = new SkinnedMesh(square(0xFFFFFFFF), strip, glossy, skeleton);
        skin.addTransform(skeleton, 1, 0, 3);
        skin.addTransform(arm, 3, 2, 2);
        skin.setTranslation(-1, -1, 0.4f);
        arm.addAnimationTrack(swing());
        world.addChild(skin);
    }

    /** Squares that fill the view behind the other meshes, and each add a little to the picture. */
    private Mesh newPile() {
        int[] indices = new int[4 * PILED_SQUARES];
        int[] lengths = new int[PILED_SQUARES];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i % 4;
            lengths[i / 4] = 4;
        }
        Appearance adding = glossyLook();
        adding.getCompositingMode().setBlending(CompositingMode.ALPHA_ADD);
        adding.getCompositingMode().setAlphaThreshold(0.001f);
        adding.getCompositingMode().setDepthWriteEnable(false);
        Mesh mesh = morphing(new TriangleStripArray(indices, lengths), adding);
        pilePlace.postTranslate(0, 0, -1);
        pilePlace.postScale(4, 4, 1);
        mesh.setAlphaFactor(0.04f);
        return mesh;
    }

    private MorphingMesh morphing(IndexBuffer triangles, Appearance look) {
        VertexBuffer target = new VertexBuffer();
        target.setPositions(shorts(3, new short[] {-70, 99, 0, -99, -99, 0, 99, 99, 0, 99, -60, 0}), 1, null);
        MorphingMesh mesh = new MorphingMesh(square(0xFFFF8080), new VertexBuffer[] {target}, triangles, look);
        mesh.setWeights(new float[] {0.6f});
        return mesh;
    }

    private static AnimationTrack swing() {
        KeyframeSequence keys = new KeyframeSequence(4, 4, KeyframeSequence.SQUAD);
        for (int i = 0; i < 4; i++) {
            keys.setKeyframe(i, 100 + 200 * i, new float[] {0, 0, 0.15f * i, 1});
        }
        keys.setDuration(900);
        keys.setValidRange(1, 3);
        keys.setRepeatMode(KeyframeSequence.LOOP);
        AnimationController controller = new AnimationController();
        controller.setActiveInterval(-5, 1000);
        controller.setSpeed(1.5f, 0);
        controller.setPosition(40, 30);
        controller.setWeight(0.7f);
        AnimationTrack track = new AnimationTrack(keys, AnimationTrack.ORIENTATION);
        track.setController(controller);
        return track;
    }

    private VertexBuffer square(int color) {
        VertexBuffer buffer = new VertexBuffer();
        buffer.setPositions(corners, 0.009f, new float[] {0.01f, 0.02f, 0.03f});
        buffer.setNormals(bytes(3, new byte[] {-40, 40, 99, -40, -40, 99, 40, 40, 99, 40, -40, 99}));
        buffer.setColors(bytes(4, new byte[] {-1, 99, 99, -1, 99, -1, 99, -9, 99, 99, -1, -1, -1, -1, -1, -30}));
        buffer.setTexCoords(0, bytes(2, new byte[] {0, 0, 0, 1, 1, 0, 1, 1}), 2, new float[] {0.1f, 0.2f});
        buffer.setTexCoords(1, shorts(3, new short[] {0, 0, 1, 0, 300, 1, 300, 0, 1, 300, 300, 1}), 0.004f,
                new float[] {0.3f, 0.1f, 0.2f});
        buffer.setDefaultColor(color);
        return buffer;
    }

    private Appearance glossyLook() {
        Material material = new Material();
        material.setColor(Material.AMBIENT, 0x506070);
        material.setColor(Material.DIFFUSE, 0xF0E0D0C0);
        material.setColor(Material.EMISSIVE, 0x201008);
        material.setColor(Material.SPECULAR, 0x808040);
        material.setShininess(9);
        material.setVertexColorTrackingEnable(true);

        Fog fog = new Fog();
        fog.setLinear(2, 30);
        fog.setDensity(0.03f);
        fog.setMode(Fog.EXPONENTIAL);
        fog.setColor(0x4080C0);

        PolygonMode polygons = new PolygonMode();
        polygons.setCulling(PolygonMode.CULL_NONE);
        polygons.setWinding(PolygonMode.WINDING_CW);
        polygons.setTwoSidedLightingEnable(true);
        polygons.setLocalCameraLightingEnable(true);
        polygons.setPerspectiveCorrectionEnable(true);

        CompositingMode compositing = new CompositingMode();
        compositing.setBlending(CompositingMode.ALPHA);
        compositing.setAlphaThreshold(0.1f);
        compositing.setDepthOffset(1, 2);
        compositing.setAlphaWriteEnable(false);

        Texture2D base = new Texture2D(stripes);
        base.setFiltering(Texture2D.FILTER_LINEAR, Texture2D.FILTER_LINEAR);
        base.setOrientation(15, 0, 0, 1);
        Texture2D tint = new Texture2D(new Image2D(Image2D.LUMINANCE, 2, 2, new byte[] {0, 40, 80, 120}));
        tint.setBlending(Texture2D.FUNC_BLEND);
        tint.setBlendColor(0x00FF80);
        tint.setWrapping(Texture2D.WRAP_CLAMP, Texture2D.WRAP_CLAMP);

        Appearance look = new Appearance();
        look.setLayer(2);
        look.setMaterial(material);
        look.setFog(fog);
        look.setPolygonMode(polygons);
        look.setCompositingMode(compositing);
        look.setTexture(0, base);
        look.setTexture(1, tint);
        return look;
    }

    /** The settings that would hide the others are kept in its user object, where only their getters see them. */
    private static Appearance unusualLook() {
        Appearance look = new Appearance();
        look.setPolygonMode(new PolygonMode());
        look.getPolygonMode().setShading(PolygonMode.SHADE_FLAT);

        CompositingMode unseen = new CompositingMode();
        unseen.setColorWriteEnable(false);
        unseen.setDepthTestEnable(false);
        unseen.setDepthWriteEnable(false);
        Background unused = new Background();
        unused.setColorClearEnable(false);
        unused.setDepthClearEnable(false);
        unseen.setUserObject(unused);
        look.setUserObject(unseen);
        return look;
    }

    private static VertexArray shorts(int components, short[] values) {
        VertexArray array = new VertexArray(4, components, 2);
        array.set(0, 4, values);
        return array;
    }

    private static VertexArray bytes(int components, byte[] values) {
        VertexArray array = new VertexArray(4, components, 1);
        array.set(0, 4, values);
        return array;
    }
}
