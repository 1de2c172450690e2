package checks;

import javax.microedition.lcdui.Image;
import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.IndexBuffer;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.Transform;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;

final class Kit {
    private Kit() {
    }

    /** It fills the view of a new Camera. */
    static VertexBuffer square(int color) {
        VertexArray positions = new VertexArray(4, 3, 1);
        positions.set(0, 4, new byte[] {-1, 1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0});
        VertexBuffer buffer = new VertexBuffer();
        buffer.setPositions(positions, 1, null);
        buffer.setDefaultColor(color);
        return buffer;
    }

    static IndexBuffer strip() {
        return new TriangleStripArray(0, new int[] {4});
    }

    static Mesh mesh(int color) {
        return new Mesh(square(color), strip(), new Appearance());
    }

    static Transform moved(float x, float y, float z) {
        Transform transform = new Transform();
        transform.postTranslate(x, y, z);
        return transform;
    }

    static float[] rows(Transform transform) {
        float[] rows = new float[16];
        transform.get(rows);
        return rows;
    }

    static int colorAt(Image image, int x, int y) {
        int[] pixel = new int[1];
        image.getRGB(pixel, 0, 1, x, y, 1, 1);
        return pixel[0] & 0xFFFFFF;
    }
}
