package gallery;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.Background;
import javax.microedition.m3g.CompositingMode;
import javax.microedition.m3g.Fog;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Group;
import javax.microedition.m3g.Image2D;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.Node;
import javax.microedition.m3g.RayIntersection;
import javax.microedition.m3g.Sprite3D;
import javax.microedition.m3g.Texture2D;
import javax.microedition.m3g.Transform;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;

final class Scenes {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int GOLD = 0xFFF0C040;

    private Scenes() {
    }

    static Exhibit[] exhibits() {
        return new Exhibit[] {
            fog("Linear fog", Fog.LINEAR), fog("Exp. fog", Fog.EXPONENTIAL), backdrop(), sprites(), billboard(),
            picking(), immediate(), toImage2D(), toImage()
        };
    }

    private static Exhibit fog(String caption, int mode) {
        Exhibit exhibit = new Exhibit(caption);
        Fog fog = new Fog();
        fog.setMode(mode);
        fog.setLinear(4, 14);
        fog.setDensity(0.3f);
        fog.setColor(exhibit.world.getBackground().getColor());
        Mesh ground = Shapes.ground();
        Pictures.paste(Pictures.flag(), ground).setScale(12, 12, 1);
        ground.getAppearance(0).setFog(fog);
        return exhibit.add(ground);
    }

    /** Repeats across, and has a border above and below. */
    private static Exhibit backdrop() {
        Exhibit exhibit = new Exhibit("Backdrop");
        Background background = exhibit.world.getBackground();
        background.setImage(Pictures.flag());
        background.setImageMode(Background.REPEAT, Background.BORDER);
        background.setCrop(-4, -11, 39, 39);
        return exhibit.add(Shapes.ball(0.4f, GOLD)).lit();
    }

    /** The flags keep their size in pixels, and one is mirrored. The glows shrink with distance. */
    private static Exhibit sprites() {
        Appearance blended = new Appearance();
        blended.setCompositingMode(new CompositingMode());
        blended.getCompositingMode().setBlending(CompositingMode.ALPHA);
        Sprite3D mirrored = new Sprite3D(false, Pictures.flag(), new Appearance());
        mirrored.setCrop(0, 0, -16, 16);
        return new Exhibit("Sprites").add(new Sprite3D(false, Pictures.flag(), new Appearance()), -0.6f, 0.7f, 0)
                .add(mirrored, 1.2f, 1.4f, -3.5f)
                .add(new Sprite3D(true, Pictures.glow(), blended), -0.6f, -0.5f, 0)
                .add(new Sprite3D(true, Pictures.glow(), blended), 1.2f, -1, -3.5f);
    }

    /** Both squares ride a turning group, but only the upper one is aligned to the camera. */
    private static Exhibit billboard() {
        Exhibit exhibit = new Exhibit("Aligned");
        Mesh plain = Shapes.sheet(0.5f, WHITE);
        Pictures.paste(Pictures.flag(), plain);
        Node aligned = (Node) plain.duplicate();
        plain.setTranslation(0, -0.55f, 0);
        aligned.setTranslation(0, 0.55f, 0);
        aligned.setAlignment(null, Node.Z_AXIS, exhibit.world, Node.Y_AXIS);
        Group group = new Group();
        group.addChild(plain);
        group.addChild(aligned);
        group.setOrientation(65, 0, 1, 0);
        return exhibit.add(group);
    }

    /** The marker goes where a ray through the viewport meets the ball. */
    private static Exhibit picking() {
        final Mesh marker = Shapes.ball(0.2f, 0xFFFF2020);
        marker.setPickingEnable(false);
        return new Exhibit("Picking") {
            void prepare(Graphics3D g3d, int time) {
                RayIntersection hit = new RayIntersection();
                double angle = time * 2 * Math.PI / PERIOD;
                float x = 0.5f + 0.25f * (float) Math.cos(angle);
                marker.setRenderingEnable(world.pick(-1, x, 0.5f + 0.25f * (float) Math.sin(angle), camera, hit));
                float[] ray = new float[6];
                hit.getRay(ray);
                float length = hit.getDistance();
                marker.setTranslation(ray[0] + ray[3] * length, ray[1] + ray[4] * length, ray[2] + ray[5] * length);
            }
        }.add(Shapes.ball(1, GOLD)).add(marker).lit();
    }

    /** One array is drawn three times, with a different wave in it each time. */
    private static Exhibit immediate() {
        final VertexBuffer ribbon = Shapes.vertices(false, 1, WHITE);
        final VertexArray positions = ribbon.getPositions(null);
        final short[] points = new short[Shapes.VERTICES * 3];
        positions.get(0, Shapes.VERTICES, points);
        return new Exhibit("Immediate") {
            void render(Graphics3D g3d, int time) {
                super.render(g3d, time);
                for (int wave = 0; wave < 3; wave++) {
                    for (int i = 0; i < Shapes.VERTICES; i++) {
                        double height = Math.sin(time / 300.0 + i % Shapes.ROW * (wave + 1) / 3.0);
                        points[i * 3 + 1] = (short) (height * 200 - i / Shapes.ROW * 30);
                    }
                    positions.set(0, Shapes.VERTICES, points);
                    ribbon.setDefaultColor(0x606060 | 0xFF0000 >> 8 * wave);
                    Transform place = new Transform();
                    place.postTranslate(0, 0.85f - wave * 0.7f, 0);
                    g3d.render(ribbon, Shapes.GRID, new Appearance(), place);
                }
            }
        };
    }

    private static Exhibit innerScene() {
        Exhibit inner = new Exhibit(null).add(Shapes.ball(0.9f, GOLD)).lit();
        inner.world.getBackground().setColor(0x802060);
        return inner;
    }

    private static Exhibit toImage2D() {
        final Exhibit inner = innerScene();
        final Image2D target = new Image2D(Image2D.RGB, 32, 32);
        Mesh sheet = Shapes.sheet(0.9f, WHITE);
        Pictures.paste(target, sheet).setScale(2, 2, 1);
        return new Exhibit("Image2D") {
            void prepare(Graphics3D g3d, int time) {
                super.prepare(g3d, time);
                g3d.bindTarget(target);
                inner.render(g3d, time);
                g3d.releaseTarget();
            }
        }.add(Exhibit.rocking(sheet, 0, 1, 0));
    }

    /** 3D goes through a clip and a translation onto a MIDP image, between 2D drawing, and that becomes a texture. */
    private static Exhibit toImage() {
        Image image = Image.createImage(64, 64);
        Graphics g = image.getGraphics();
        g.setColor(0x2080C0);
        g.fillTriangle(0, 0, 63, 0, 0, 63);
        g.translate(8, 8);
        g.setClip(0, 0, 48, 36);
        Graphics3D g3d = Graphics3D.getInstance();
        g3d.bindTarget(g);
        g3d.setViewport(0, 0, 48, 48);
        Exhibit inner = innerScene();
        inner.world.getBackground().setColorClearEnable(false);
        inner.render(g3d, 0);
        g3d.releaseTarget();
        g.setColor(0xC02020);
        g.fillRect(0, 20, 48, 4);

        Mesh sheet = Shapes.sheet(1, WHITE);
        Pictures.paste(new Image2D(Image2D.RGB, image), sheet).setBlending(Texture2D.FUNC_REPLACE);
        return new Exhibit("Image").add(sheet);
    }
}
