package clock;

import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.RayIntersection;
import javax.microedition.m3g.Transform;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;
import javax.microedition.m3g.World;

/** M3G. */
final class SceneWork {
    static World world;

    private SceneWork() {
    }

    static Work[] all() {
        return new Work[] {
            new Work("building a scene") {
                void perform() {
                    VertexArray corners = new VertexArray(3, 3, 1);
                    corners.set(0, 3, new byte[] {-1, -1, -3, 1, -1, -3, 0, 1, -3});
                    VertexBuffer vertices = new VertexBuffer();
                    vertices.setPositions(corners, 1, null);
                    Camera camera = new Camera();
                    camera.setPerspective(60, 1, 1, 10);
                    world = new World();
                    world.addChild(new Mesh(vertices, new TriangleStripArray(0, new int[] {3}), new Appearance()));
                    world.addChild(camera);
                    world.setActiveCamera(camera);
                }
            },
            new Work("transforms") {
                void perform() {
                    Transform turn = new Transform();
                    turn.postRotate(30, 0, 1, 0);
                    turn.transform(new float[400]);
                }
            },
            new Work("picking and copying") {
                void perform() {
                    world.pick(-1, 0, 0, 0, 0, 0, -1, new RayIntersection());
                    world.duplicate().animate(100);
                }
            },
            new Work("rendering") {
                void perform() {
                    Graphics3D g3d = Graphics3D.getInstance();
                    g3d.bindTarget(DrawingWork.g);
                    g3d.render(world);
                    g3d.releaseTarget();
                }
            },
        };
    }
}
