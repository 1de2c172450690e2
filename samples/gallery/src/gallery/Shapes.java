package gallery;

import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.IndexBuffer;
import javax.microedition.m3g.Material;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.PolygonMode;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;

/** Every shape is the same grid of vertices, laid flat or rolled into a ball. */
final class Shapes {
    static final int CELLS = 12;
    static final int ROW = CELLS + 1;
    static final int VERTICES = ROW * ROW;
    static final int UNIT = 1200;
    static final IndexBuffer GRID = strips();

    private Shapes() {
    }

    static VertexBuffer vertices(boolean round, float size, int color) {
        short[] points = new short[VERTICES * 3];
        short[] directions = new short[VERTICES * 3];
        byte[] cells = new byte[VERTICES * 2];
        for (int i = 0; i < VERTICES; i++) {
            cells[i * 2] = (byte) (i % ROW);
            cells[i * 2 + 1] = (byte) (i / ROW);
            double x = 2.0 * (i % ROW) / CELLS - 1;
            double y = 1 - 2.0 * (i / ROW) / CELLS;
            double ring = Math.cos(y * Math.PI / 2);
            double[] onBall = {ring * Math.sin(x * Math.PI), Math.sin(y * Math.PI / 2), ring * Math.cos(x * Math.PI)};
            double[] point = round ? onBall : new double[] {x, y, 0};
            double[] normal = round ? onBall : new double[] {0, 0, 1};
            for (int axis = 0; axis < 3; axis++) {
                points[i * 3 + axis] = (short) (point[axis] * UNIT);
                directions[i * 3 + axis] = (short) (normal[axis] * Short.MAX_VALUE);
            }
        }
        VertexArray coordinates = new VertexArray(VERTICES, 2, 1);
        coordinates.set(0, VERTICES, cells);
        VertexBuffer buffer = new VertexBuffer();
        buffer.setPositions(triples(points), size / UNIT, null);
        buffer.setNormals(triples(directions));
        buffer.setTexCoords(0, coordinates, 1f / CELLS, null);
        buffer.setTexCoords(1, coordinates, 1f / CELLS, null);
        buffer.setDefaultColor(color);
        return buffer;
    }

    /** Unlit, and seen from both sides. */
    static Mesh sheet(float size, int color) {
        Appearance look = new Appearance();
        look.setPolygonMode(new PolygonMode());
        look.getPolygonMode().setCulling(PolygonMode.CULL_NONE);
        return new Mesh(vertices(false, size, color), GRID, look);
    }

    static Mesh ball(float size, int color) {
        return new Mesh(vertices(true, size, color), GRID, matt(color));
    }

    static Appearance matt(int color) {
        Appearance look = new Appearance();
        look.setPolygonMode(new PolygonMode());
        look.setMaterial(new Material());
        look.getMaterial().setColor(Material.DIFFUSE, color);
        look.getMaterial().setColor(Material.AMBIENT, color >> 2 & 0x3F3F3F);
        return look;
    }

    /** A sheet that runs from below the camera into the distance. */
    static Mesh ground() {
        Mesh ground = sheet(12, 0xFFFFFFFF);
        ground.setOrientation(-90, 1, 0, 0);
        ground.setTranslation(0, -0.8f, -10);
        return ground;
    }

    private static VertexArray triples(short[] values) {
        VertexArray array = new VertexArray(VERTICES, 3, 2);
        array.set(0, VERTICES, values);
        return array;
    }

    private static IndexBuffer strips() {
        int[] indices = new int[CELLS * ROW * 2];
        int[] lengths = new int[CELLS];
        for (int i = 0; i < CELLS * ROW; i++) {
            indices[i * 2] = i;
            indices[i * 2 + 1] = i + ROW;
            lengths[i / ROW] = ROW * 2;
        }
        return new TriangleStripArray(indices, lengths);
    }
}
