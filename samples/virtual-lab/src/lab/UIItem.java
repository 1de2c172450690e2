package lab;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.Sprite;

class UIItem extends UIObject {
    final VItem item;

    UIItem(VItem item) {
        this.item = item;
    }

    void paint(Graphics g, Visit visit) {
        Box box = item.bounds();
        if (item.action == null) {
            // Its picture is on the way, or could not be had.
            g.setColor(0x8aa0ac);
            g.drawRoundRect(box.x, box.y, box.width - 1, box.height - 1, 12, 12);
            return;
        }
        Box frame = item.frame();
        g.drawRegion(item.repertoire.sheet, frame.x, frame.y, frame.width, frame.height, Sprite.TRANS_NONE, box.x,
                box.y, Graphics.TOP | Graphics.LEFT);
    }
}
