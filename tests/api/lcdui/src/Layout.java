import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Item;
import javax.microedition.lcdui.Spacer;

/** The sizes that the specification's layout algorithm gives, and what a CustomItem is told. */
public class Layout extends Checks {
    private static final int[] COLORS = {0xE2574C, 0x4CAF6E, 0x2F6FC4};

    private Form form = new Form(null);
    private final int width = form.getWidth();

    private class Box extends CustomItem {
        private final int minimum;
        private final int preferred;
        private final int height;
        private final int color = COLORS[form.size() % COLORS.length];
        String size = "none";

        Box(int minimum, int preferred, int height, int layout) {
            super(null);
            this.minimum = minimum;
            this.preferred = preferred;
            this.height = height;
            setLayout(layout | LAYOUT_2);
            form.append(this);
        }

        protected int getMinContentWidth() {
            return minimum;
        }

        protected int getMinContentHeight() {
            return 5;
        }

        protected int getPrefContentWidth(int tentativeHeight) {
            return preferred;
        }

        protected int getPrefContentHeight(int tentativeWidth) {
            return height;
        }

        protected void sizeChanged(int w, int h) {
            size = w + "x" + h;
        }

        protected void paint(Graphics g, int w, int h) {
            // None of this may land outside the item.
            g.setClip(-500, -500, 1000, 1000);
            g.setColor(color);
            g.fillRect(-500, -500, 1000, 1000);
        }
    }

    private final class Teller extends Box {
        private final String name;

        Teller(String name) {
            super(10, 10, 10, 0);
            this.name = name;
        }

        protected void showNotify() {
            note("show-" + name);
        }

        protected void hideNotify() {
            note("hide-" + name);
        }

        protected boolean traverse(int direction, int viewportWidth, int viewportHeight, int[] rectangle) {
            note("traverse-" + name);
            return true;
        }

        protected void traverseOut() {
            note("out-" + name);
        }
    }

    void check() {
        checkNotifications();
        form = new Form(null);
        // Shrinkable items share what is spare in proportion to what they gave up: here 1 to 2.
        new Box(width - 39, width - 39, 10, 0);
        Box a = new Box(10, 15, 10, Item.LAYOUT_SHRINK);
        Box b = new Box(20, 30, 10, Item.LAYOUT_SHRINK | Item.LAYOUT_NEWLINE_AFTER);
        Box c = new Box(10, 20, 10, Item.LAYOUT_EXPAND);
        Box d = new Box(10, width % 2 + 40, 10, Item.LAYOUT_EXPAND);
        Box wide = new Box(10, 5000, 10, 0);
        new Box(30, 30, 40, Item.LAYOUT_CENTER);
        Box tall = new Box(30, 30, 10, Item.LAYOUT_VEXPAND);
        Box squeezed = new Box(30, 30, 90, Item.LAYOUT_VSHRINK);
        new Box(30, 30, 10, Item.LAYOUT_TOP);
        new Box(30, 30, 10, Item.LAYOUT_VCENTER);
        new Box(30, 30, 10, 0);
        new Box(30, 30, 20, Item.LAYOUT_RIGHT);
        new Box(30, 30, 20, Item.LAYOUT_NEWLINE_BEFORE);
        Box locked = new Box(10, 30, 20, Item.LAYOUT_LEFT);
        locked.setPreferredSize(70, 25);
        display.setCurrent(form);
        sleep(100);

        int share = (width - 60) / 2;
        equal("shrunk", "13x10 26x10", a.size + " " + b.size);
        equal("expanded", (20 + share) + "x10 " + (width - 20 - share) + "x10", c.size + " " + d.size);
        equal("no wider than the form", width + "x10", wide.size);
        equal("stretched and squeezed to the row", "30x40 30x40", tall.size + " " + squeezed.size);
        equal("locked", "70x25", locked.size);
    }

    private void checkNotifications() {
        new Teller("a");
        Spacer gap = new Spacer(width, 2 * form.getHeight());
        form.append(gap);
        Teller far = new Teller("b");
        display.setCurrent(form);
        sleep(100);
        saw("only what is in view is shown", "traverse-a show-a");
        display.setCurrentItem(far);
        sleep(100);
        saw("setCurrentItem", "out-a traverse-b hide-a show-b");
        display.setCurrent(new Form(null));
        sleep(100);
        saw("leaving the form", "hide-b out-b");
    }
}
