package hostile;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.TimerTask;
import javax.microedition.io.Connector;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.m3g.AnimationTrack;
import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Group;
import javax.microedition.m3g.Image2D;
import javax.microedition.m3g.KeyframeSequence;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.MorphingMesh;
import javax.microedition.m3g.SkinnedMesh;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;
import javax.microedition.m3g.World;
import javax.microedition.midlet.MIDlet;

/** Well-made objects that random arguments would seldom or never produce. */
class Starters {
    /** The values of the APIs' enumerations. */
    static final int[] CONSTANTS = {3, 20, 33, 48, 49, 50, 64, 65, 66, 80, 81, 96, 97, 98, 99, 100, 128, 129, 130, 131,
        144, 145, 146, 160, 162, 164, 168, 176, 177, 178, 179, 180, 192, 193, 208, 209, 210, 224, 228, 240, 241, 256,
        270, 275, 565, 888, 1024, 4444, 8888, 0x9E8B33, 0x02000400, 0x03003373, 0x04000A41, 0x05001010};
    static final String[] TEXTS = {"", "a", "12", "-1.5e3", "0A1B2C3D4E5F", "/square.png", "audio/midi", "audio/x-wav",
        "audio/x-tone-seq", "device://tone", "VolumeControl", "ToneControl", "UTF-8", "GBK", "\uD800\0\n%s",
        "../../../x", "file:///C:/x", "file:///C:/../../x", "sms://+1", "resource:/square.png", "http://127.0.0.1:1/",
        "socket://127.0.0.1:1", "datagram://127.0.0.1:7000", "Date", "C", "C/music",
        "0250F7CE0002",
        "btspp://localhost:1101", "btl2cap://localhost:1234", "btgoep://localhost:1105",
        "\u0644\u0627 (\u05E9\u05B8 1) \u202E\u0645\uD800\n", "/robot.mbac", "/robot.mtra", "/robot.bmp",
        new String(new char[70000])};
    static final byte[] MIDI = {'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 96, 'M', 'T', 'r', 'k', 0, 0, 0,
        12, 0, -112, 60, 100, 96, -128, 60, 0, 0, -1, 47, 0};
    private static final String[] FILE_NAMES = {"/square.png", "/robot.mbac", "/robot.mtra", "/robot.bmp"};
    static final byte[][] FILES = new byte[FILE_NAMES.length][];

    static void addAll(MIDlet midlet) throws IOException {
        for (int i = 0; i < FILES.length; i++) {
            InputStream in = midlet.getClass().getResourceAsStream(FILE_NAMES[i]);
            in.read(FILES[i] = new byte[in.available()]);
        }
        byte[] png = FILES[0];
        Pool.addStarter(png);
        Pool.addStarter(MIDI);
        Pool.addStarter("<a b='c'>d</a>".getBytes());
        Pool.addStarter(midlet);
        Pool.addStarter(Display.getDisplay(midlet));
        Pool.addStarter(Image.createImage(png, 0, png.length));
        Pool.addStarter(Image.createImage(32, 32).getGraphics());
        Pool.addStarter(new ByteArrayInputStream(MIDI));
        addSubclasses();
        addScene();
        Pool.addStarter(Connector.open("btspp://localhost:1102"));
    }

    private static void addSubclasses() {
        Pool.addStarter(new GameCanvas(false) {
            // Its abstract class has all that is needed.
        });
        Pool.addStarter(new TimerTask() {
            public void run() {
            }
        });
        Pool.addStarter(new CustomItem("item") {
            protected int getMinContentWidth() {
                return Pool.nextI();
            }

            protected int getMinContentHeight() {
                return Pool.nextI();
            }

            protected int getPrefContentWidth(int height) {
                return Pool.nextI();
            }

            protected int getPrefContentHeight(int width) {
                return Pool.nextI();
            }

            protected void paint(Graphics g, int width, int height) {
                Pool.keep(g);
            }
        });
    }

    private static void addScene() {
        VertexArray points = new VertexArray(4, 3, 1);
        points.set(0, 4, new byte[] {0, 0, -1, 1, 0, -1, 0, 1, -1, 1, 1, -1});
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(points, 1, null);
        vertices.setNormals(points);
        vertices.setTexCoords(0, points, 1, null);
        TriangleStripArray strip = new TriangleStripArray(0, new int[] {4});
        Appearance look = new Appearance();
        Mesh[] meshes = {new Mesh(vertices, strip, look), new SkinnedMesh(vertices, strip, look, new Group()),
            new MorphingMesh(vertices, new VertexBuffer[] {vertices}, strip, look)};
        World world = new World();
        Camera camera = new Camera();
        world.addChild(camera);
        world.setActiveCamera(camera);
        for (int i = 0; i < meshes.length; i++) {
            world.addChild(meshes[i]);
            Pool.addStarter(meshes[i]);
        }
        Object[] parts = {points, vertices, strip, look, world, camera, new Image2D(Image2D.RGBA, 8, 8),
            new KeyframeSequence(4, 3, KeyframeSequence.SPLINE), new KeyframeSequence(4, 4, KeyframeSequence.SQUAD),
            new AnimationTrack(new KeyframeSequence(2, 3, KeyframeSequence.LINEAR), AnimationTrack.TRANSLATION),
            Graphics3D.getInstance()};
        for (int i = 0; i < parts.length; i++) {
            Pool.addStarter(parts[i]);
        }
    }
}
