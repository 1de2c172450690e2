package lab;

import javax.microedition.lcdui.Graphics;

/** Other visitors wear their names. */
final class UIPerson extends UIItem {
    UIPerson(VPerson person) {
        super(person);
    }

    void paint(Graphics g, Visit visit) {
        super.paint(g, visit);
        if (visit.room.isGuest(item)) {
            label(g, item.name, item.x, item.y - item.centerY + PADDING, 2 * item.width, 0x2c7a58);
        }
    }
}
