package gallery;

import javax.microedition.m3g.Group;
import javax.microedition.m3g.Light;
import javax.microedition.m3g.Material;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.PolygonMode;
import javax.microedition.m3g.VertexArray;

final class Lighting {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int TEAL = 0xFF40C0B0;

    private Lighting() {
    }

    static Exhibit[] exhibits() {
        return new Exhibit[] {
            new Exhibit("Ambient").add(Shapes.ball(1, TEAL)).add(light(Light.AMBIENT, 0xFFFFFF, 3)),
            new Exhibit("Direction").add(Shapes.ball(1, TEAL)).add(Exhibit.rocking(new Light(), 0, 1, 0)),
            omni(), spot(), eightLights(), specular(), twoSided(), tracking(), flat()
        };
    }

    private static Light light(int mode, int color, float intensity) {
        Light light = new Light();
        light.setMode(mode);
        light.setColor(color);
        light.setIntensity(intensity);
        return light;
    }

    private static Mesh wall() {
        Mesh wall = Shapes.sheet(1.1f, WHITE);
        wall.setAppearance(0, Shapes.matt(WHITE));
        return wall;
    }

    private static Exhibit omni() {
        Light lamp = light(Light.OMNI, 0xFFE0A0, 1.5f);
        lamp.setAttenuation(1, 0, 1);
        return new Exhibit("Omni").add(wall()).add(lamp, -0.4f, 0.4f, 0.5f);
    }

    private static Exhibit spot() {
        Light torch = light(Light.SPOT, 0xA0FFA0, 1);
        torch.setSpotAngle(22);
        torch.setSpotExponent(8);
        return new Exhibit("Spot").add(wall()).add(torch, 0.2f, 0, 2);
    }

    private static Exhibit eightLights() {
        Group ring = new Group();
        int[] colors = {0xFF0000, 0xFF8000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF, 0xFFFFFF};
        for (int i = 0; i < colors.length; i++) {
            Light lamp = light(Light.OMNI, colors[i], 1);
            lamp.setAttenuation(0.5f, 0, 12);
            double angle = i * Math.PI / 4;
            lamp.setTranslation(0.8f * (float) Math.cos(angle), 0.8f * (float) Math.sin(angle), 0.2f);
            ring.addChild(lamp);
        }
        return new Exhibit("8 lights").add(wall()).add(Exhibit.rocking(ring, 0, 0, 1));
    }

    private static Exhibit specular() {
        Mesh ball = Shapes.ball(1, 0xFFC02020);
        ball.getAppearance(0).getMaterial().setColor(Material.SPECULAR, WHITE);
        ball.getAppearance(0).getMaterial().setShininess(20);
        ball.getAppearance(0).getPolygonMode().setLocalCameraLightingEnable(true);
        return new Exhibit("Specular").add(ball).lit();
    }

    /** The inside of a ball. */
    private static Exhibit twoSided() {
        Mesh ball = Shapes.ball(1, TEAL);
        ball.getAppearance(0).getPolygonMode().setCulling(PolygonMode.CULL_FRONT);
        ball.getAppearance(0).getPolygonMode().setTwoSidedLightingEnable(true);
        return new Exhibit("Two sides").add(ball).lit();
    }

    private static Exhibit tracking() {
        byte[] channels = new byte[Shapes.VERTICES * 3];
        for (int i = 0; i < Shapes.VERTICES; i++) {
            channels[i * 3 + i / Shapes.ROW / 2 % 3] = (byte) 255;
        }
        VertexArray colors = new VertexArray(Shapes.VERTICES, 3, 1);
        colors.set(0, Shapes.VERTICES, channels);
        Mesh ball = Shapes.ball(1, WHITE);
        ball.getVertexBuffer().setColors(colors);
        ball.getAppearance(0).getMaterial().setVertexColorTrackingEnable(true);
        return new Exhibit("Tracking").add(ball).add(new Light());
    }

    private static Exhibit flat() {
        Mesh ball = Shapes.ball(1, TEAL);
        ball.getAppearance(0).getPolygonMode().setShading(PolygonMode.SHADE_FLAT);
        return new Exhibit("Flat").add(Exhibit.rocking(ball, 1, 0, 0)).lit();
    }
}
