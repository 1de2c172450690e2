package checks;

import java.io.DataInputStream;
import java.io.IOException;
import java.util.Hashtable;
import javax.microedition.m3g.*;

/** Java objects that only the scene holds, and those that Loader and duplicate make. */
final class Peers extends Checks {
    private static final class Monster extends Mesh {
        int health = 42;

        Monster() {
            super(Kit.square(0), Kit.strip(), null);
        }
    }

    static void checkAll() throws IOException {
        identity();
        loading();
    }

    private static void identity() {
        Group group = new Group();
        group.addChild(new Monster());
        group.getChild(0).setUserObject(new StringBuffer("kept"));
        int hash = group.getChild(0).hashCode();
        // Twice the limit on native memory: this passes only if such memory brings on collections.
        for (int i = 0; i < 128; i++) {
            new Image2D(Image2D.RGB, 1024, 1024);
        }
        Monster monster = (Monster) group.getChild(0);
        check(monster.health == 42 && monster.hashCode() == hash && monster.getUserObject().toString().equals("kept"));

        Node copy = ((Group) group.duplicate()).getChild(0);
        check(copy instanceof Mesh && !(copy instanceof Monster) && copy.getUserObject() == monster.getUserObject());
        Object3D[] references = new Object3D[3];
        check(copy.getReferences(references) == 2 && references[0] == monster.getVertexBuffer());
        check(references[2] == null);
    }

    private static void loading() throws IOException {
        Object3D[] roots = Loader.load("/models/pinwheel.m3g");
        check(roots.length == 1 && roots[0] instanceof World && roots[0].getUserObject() == null);
        Group wheel = (Group) roots[0].find(7);
        byte[] blades = (byte[]) ((Hashtable) wheel.getUserObject()).get(new Integer(1));
        check(blades.length == 1 && blades[0] == wheel.getChildCount() && wheel.getParent() == roots[0]);

        DataInputStream in = new DataInputStream(Peers.class.getResourceAsStream("/models/stripes.png"));
        byte[] data = new byte[in.available() + 5];
        in.readFully(data, 5, data.length - 5);
        in.close();
        Image2D image = (Image2D) Loader.load(data, 5)[0];
        check(image.getFormat() == Image2D.RGB && image.getWidth() == 2 && image.getHeight() == 8);
        check(!image.isMutable());
    }
}
