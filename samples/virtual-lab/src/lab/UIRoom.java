package lab;

import javax.microedition.lcdui.Graphics;

/** Adds the room's name, and a caption for whatever is at hand. */
final class UIRoom extends UIPlace {
    private static final int PLATE = 0x24505e;

    private final VRoom room;

    UIRoom(VRoom room) {
        super(room);
        this.room = room;
    }

    void paint(Graphics g, Visit visit) {
        super.paint(g, visit);
        Box view = visit.camera;
        VItem item = room.atHand(visit.visitor);
        String caption = room.name;
        if (item != null) {
            caption =
                    (item.isUsable() ? "[5] " : "") + item.name + (item.caption() == null ? "" : ": " + item.caption());
        }
        label(g, caption, view.x + view.width / 2, view.y + view.height - PADDING, view.width,
                item == null ? PLATE : 0x8a4a1c);
    }
}
