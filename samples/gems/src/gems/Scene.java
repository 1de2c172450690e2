package gems;

import javax.microedition.lcdui.Graphics;
import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.Background;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Image2D;
import javax.microedition.m3g.Light;
import javax.microedition.m3g.Material;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.PolygonMode;
import javax.microedition.m3g.Texture2D;
import javax.microedition.m3g.Transform;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;
import javax.microedition.m3g.World;

/** Draws the floor and the players in retained mode, then the gem in immediate mode. */
class Scene {
    private static final int TEXTURE_SIZE = 128;
    private static final int SPARKS = 40;
    private static final byte[] TILES = paintTiles();

    private final World world = new World();
    private final Camera camera = new Camera();
    private final Mesh mine = octahedron(0x3C8CFF);
    private final Mesh theirs = octahedron(0xFF5A3C);
    private final Mesh gem = octahedron(0xFFDC32);
    private final Transform gemPlace = new Transform();

    Scene() {
        Background sky = new Background();
        sky.setColor(0x1C2840);
        world.setBackground(sky);
        camera.setTranslation(0, 11, 10);
        camera.setOrientation(-48, 1, 0, 0);
        Light sun = new Light();
        sun.setOrientation(-50, 1, 0.6f, 0);
        Light glow = new Light();
        glow.setMode(Light.AMBIENT);
        glow.setIntensity(0.4f);
        world.addChild(camera);
        world.addChild(sun);
        world.addChild(glow);
        world.addChild(floor());
        world.addChild(mine);
        world.addChild(theirs);
        world.setActiveCamera(camera);
    }

    void draw(Graphics graphics, Player me, Player rival, float[] gemAt, int frame) {
        camera.setPerspective(62, (float) graphics.getClipWidth() / graphics.getClipHeight(), 1, 50);
        mine.setTranslation(me.x, 0.6f, me.z);
        theirs.setRenderingEnable(rival != null);
        if (rival != null) {
            theirs.setTranslation(rival.x, 0.6f, rival.z);
        }
        gemPlace.setIdentity();
        gemPlace.postTranslate(gemAt[0], 0.9f, gemAt[1]);
        gemPlace.postRotate(frame * 6, 0, 1, 0);
        gemPlace.postScale(0.7f, 1.4f, 0.7f);
        Graphics3D g3d = Graphics3D.getInstance();
        g3d.bindTarget(graphics);
        try {
            renderWhileBound(g3d);
        } finally {
            g3d.releaseTarget();
        }
    }

    private void renderWhileBound(Graphics3D g3d) {
        g3d.render(world);
        g3d.render(gem, gemPlace);
        // A ring of sparks.
        gemPlace.postRotate(35, 1, 0, 0);
        gemPlace.postScale(0.12f, 0.12f, 0.12f);
        gemPlace.postTranslate(0, 0, 11);
        for (int i = 0; i < SPARKS; i++) {
            g3d.render(gem, gemPlace);
            gemPlace.postRotate(360f / SPARKS, 0, 1, 0);
            gemPlace.postTranslate(2 * 3.14f * 11 / SPARKS, 0, 0);
        }
    }

    private static byte[] paintTiles() {
        byte[] pixels = new byte[TEXTURE_SIZE * TEXTURE_SIZE * 3];
        for (int i = 0; i < pixels.length; i++) {
            int x = i / 3 % TEXTURE_SIZE;
            int y = i / 3 / TEXTURE_SIZE;
            pixels[i] = (byte) (((x ^ y) & 16) == 0 ? 70 + i % 3 * 12 : 100 + i % 3 * 14);
        }
        return pixels;
    }

    private static Mesh floor() {
        VertexBuffer corners = new VertexBuffer();
        corners.setPositions(array(3, new byte[] {-1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, 1}), 5, null);
        corners.setTexCoords(0, array(2, new byte[] {0, 0, 0, 1, 1, 0, 1, 1}), 1, null);
        PolygonMode mode = new PolygonMode();
        mode.setPerspectiveCorrectionEnable(true);
        Texture2D tiles = new Texture2D(new Image2D(Image2D.RGB, TEXTURE_SIZE, TEXTURE_SIZE, TILES));
        tiles.setFiltering(Texture2D.FILTER_BASE_LEVEL, Texture2D.FILTER_LINEAR);
        Appearance look = new Appearance();
        look.setPolygonMode(mode);
        look.setTexture(0, tiles);
        return new Mesh(corners, new TriangleStripArray(0, new int[] {4}), look);
    }

    private static Mesh octahedron(int colour) {
        byte[] positions = new byte[8 * 9];
        byte[] normals = new byte[positions.length];
        for (int face = 0; face < 8; face++) {
            int[] sign = {1 - (face & 1) * 2, 1 - (face & 2), 1 - (face & 4) / 2};
            boolean mirrored = sign[0] * sign[1] * sign[2] < 0;
            for (int corner = 0; corner < 3; corner++) {
                int at = face * 9 + corner * 3;
                int axis = mirrored ? 2 - corner : corner;
                positions[at + axis] = (byte) sign[axis];
                for (int i = 0; i < 3; i++) {
                    normals[at + i] = (byte) (sign[i] * 73);
                }
            }
        }
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(array(3, positions), 0.6f, null);
        vertices.setNormals(array(3, normals));
        Material material = new Material();
        material.setColor(Material.AMBIENT | Material.DIFFUSE, 0xFF000000 | colour);
        Appearance look = new Appearance();
        look.setMaterial(material);
        return new Mesh(vertices, new TriangleStripArray(0, new int[] {3, 3, 3, 3, 3, 3, 3, 3}), look);
    }

    private static VertexArray array(int components, byte[] values) {
        VertexArray array = new VertexArray(values.length / components, components, 1);
        array.set(0, values.length / components, values);
        return array;
    }
}
