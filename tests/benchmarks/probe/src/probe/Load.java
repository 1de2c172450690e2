package probe;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.m3g.Appearance;
import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.TriangleStripArray;
import javax.microedition.m3g.VertexArray;
import javax.microedition.m3g.VertexBuffer;
import javax.microedition.m3g.World;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;

/** Does work of the app property Kind, in proportion to Count, between printing "begin" and "end". */
public class Load extends Probe implements Runnable {
    protected void startApp() {
        new Thread(this).start();
    }

    public void run() {
        try {
            work(getAppProperty("Kind"), 1);
            System.out.println("begin");
            work(getAppProperty("Kind"), Integer.parseInt(getAppProperty("Count")));
            System.out.println("end");
        } catch (Exception e) {
            e.printStackTrace();
        }
        notifyDestroyed();
    }

    private static void work(String kind, int count) throws Exception {
        if (kind.equals("classes")) {
            for (int i = 0; i < count; i++) {
                Class.forName("probe." + Integer.toString(100000 + i).substring(1)).newInstance();
            }
        } else if (kind.equals("objects")) {
            churn(count);
        } else if (kind.equals("nodes")) {
            draw(count);
        } else if (kind.equals("records")) {
            store(count);
        } else {
            runThreads(count);
        }
    }

    private static void churn(int count) {
        Object[] live = new Object[count];
        for (int i = 0; i < count * 100; i++) {
            live[i % count] = new Object[] {new int[4]};
        }
    }

    private static void draw(int count) {
        VertexArray corners = new VertexArray(3, 3, 1);
        corners.set(0, 3, new byte[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        VertexBuffer vertices = new VertexBuffer();
        vertices.setPositions(corners, 0.02f, null);
        TriangleStripArray triangle = new TriangleStripArray(0, new int[] {3});
        Appearance look = new Appearance();
        World world = new World();
        world.setActiveCamera(new Camera());
        world.addChild(world.getActiveCamera());
        for (int i = 0; i < count; i++) {
            Mesh mesh = new Mesh(vertices, triangle, look);
            mesh.setTranslation(i % 50 / 25f - 1, i / 50 % 50 / 25f - 1, 0);
            world.addChild(mesh);
        }
        Graphics target = Image.createImage(240, 320).getGraphics();
        Graphics3D g3d = Graphics3D.getInstance();
        for (int frame = 0; frame < 50; frame++) {
            world.animate(frame);
            g3d.bindTarget(target);
            g3d.render(world);
            g3d.releaseTarget();
        }
    }

    private static void store(int count) throws Exception {
        RecordStore store = RecordStore.openRecordStore("load" + count, true);
        byte[] record = new byte[64];
        for (int i = 0; i < count; i++) {
            store.addRecord(record, 0, record.length);
        }
        for (RecordEnumeration each = store.enumerateRecords(null, null, false); each.hasNextElement();) {
            int id = each.nextRecordId();
            store.setRecord(id, store.getRecord(id), 0, 32);
        }
        store.closeRecordStore();
    }

    private static void runThreads(int count) throws InterruptedException {
        Thread[] threads = new Thread[count];
        final int[] shared = new int[1];
        for (int i = 0; i < count; i++) {
            threads[i] = new Thread() {
                public void run() {
                    try {
                        for (int turn = 0; turn < 3000; turn++) {
                            synchronized (shared) {
                                shared[0]++;
                            }
                            Thread.sleep(10);
                        }
                    } catch (InterruptedException e) {
                        e.printStackTrace();
                    }
                }
            };
            threads[i].start();
        }
        for (int i = 0; i < count; i++) {
            threads[i].join();
        }
    }
}
