package lab;

import java.util.Vector;

/** A scene: a background, which is always underneath, and items, which are kept from back to front. */
class VPlace extends VObject {
    final Vector tiles = new Vector();
    final Vector items = new Vector();
    /** Where people may stand. */
    final Box floor;

    VPlace(Element descriptor) throws Problem {
        super(descriptor);
        Box given = Box.of(descriptor, "floor", 0, 0);
        floor = given == null ? bounds() : given;
    }

    final void layTiles(Element map) throws Problem {
        int tileWidth = map.number("width");
        int tileHeight = map.number("height");
        Element[] parts = map.all("mappart");
        for (int i = 0; i < parts.length; i++) {
            try {
                Box box = new Box(x - centerX + parts[i].number("left"), y - centerY + parts[i].number("top"),
                        tileWidth, tileHeight);
                tiles.addElement(new Tile(box, parts[i].text("image")));
            } catch (Problem problem) {
                Notices.report(problem);
            }
        }
    }

    final Tile tile(int index) {
        return (Tile) tiles.elementAt(index);
    }

    final VItem item(int index) {
        return (VItem) items.elementAt(index);
    }

    final void add(VItem item) {
        item.place = this;
        items.addElement(item);
    }

    final boolean isFree(int pointX, int pointY) {
        for (int i = 0; i < items.size(); i++) {
            if (item(i).footprint != null && item(i).footprint.contains(pointX, pointY)) {
                return false;
            }
        }
        return floor.contains(pointX, pointY);
    }

    final void advance(int millis) {
        for (int i = 0; i < items.size(); i++) {
            item(i).advance(millis);
        }
        // An insertion sort: the order hardly changes from one frame to the next, and ties must not flicker.
        for (int i = 1; i < items.size(); i++) {
            VItem moving = item(i);
            int slot = i;
            for (; slot > 0 && item(slot - 1).y > moving.y; slot--) {
                items.setElementAt(item(slot - 1), slot);
            }
            items.setElementAt(moving, slot);
        }
    }
}
