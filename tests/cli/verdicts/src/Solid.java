import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Transform;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;

/** A triangle that is built through the API, and that each key turns. */
public class Solid extends Subject {
    private final Transform place = new Transform();

    protected void startApp() {
        VertexArray corners = new VertexArray(3, 3, 1);
        corners.set(0, 3, new byte[] {-7, -5, 0, 7, -5, 0, 0, 9, 0});
        final VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(corners, 1, null);
        final TriangleStripArray triangle = new TriangleStripArray(0, new int[] {3});
        final Camera camera = new Camera();
        camera.setPerspective(60, 1, 1, 100);
        place.postTranslate(0, 0, -30);
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                Graphics3D scene = Graphics3D.getInstance();
                scene.bindTarget(g);
                scene.clear(null);
                scene.setCamera(camera, null);
                scene.render(vertices, triangle, new Appearance(), place);
                scene.releaseTarget();
            }

            protected void keyPressed(int code) {
                place.postRotate(20, 0, 0, 1);
                repaint();
            }
        });
    }
}
