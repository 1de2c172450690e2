package checks;

import javax.microedition.m3g.Graphics3D;
import javax.microedition.m3g.Group;

/** Does what the API forbids and the quirks forgive. */
public class Quirks extends Checks {
    protected void startApp() {
        Group first = new Group();
        Group second = new Group();
        first.addChild(new Group());
        second.addChild(first.getChild(0));
        Graphics3D.getInstance().clear(null);
        System.out.println("children: " + first.getChildCount() + " and " + second.getChildCount());
    }
}
