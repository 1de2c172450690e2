package lab;

import javax.microedition.lcdui.Graphics;

class UIPlace extends UIObject {
    private final VPlace place;
    private int lastTold = -1;
    private boolean seenWhole;

    UIPlace(VPlace place) {
        this.place = place;
    }

    void paint(Graphics g, Visit visit) {
        paintBackground(g, visit.camera);
        for (int i = 0; i < place.items.size(); i++) {
            if (place.item(i).bounds().meets(visit.camera)) {
                of(place.item(i)).paint(g, visit);
            }
        }
    }

    private void paintBackground(Graphics g, Box camera) {
        int loaded = 0;
        int inView = 0;
        int drawn = 0;
        for (int i = 0; i < place.tiles.size(); i++) {
            Tile tile = place.tile(i);
            int arrived = tile.image != null || tile.failed ? 1 : 0;
            loaded += arrived;
            if (tile.bounds.meets(camera)) {
                paintTile(g, tile);
                inView++;
                drawn += arrived;
            }
        }
        if (!seenWhole && drawn != lastTold) {
            System.out.println(
                    "view: " + drawn + " of " + inView + " tiles; map: " + loaded + " of " + place.tiles.size());
            lastTold = drawn;
            seenWhole = drawn == inView;
        }
    }

    private static void paintTile(Graphics g, Tile tile) {
        Box box = tile.bounds;
        if (tile.image != null) {
            g.drawImage(tile.image, box.x, box.y, Graphics.TOP | Graphics.LEFT);
        } else {
            g.setColor(tile.failed ? 0x70484c : 0x3c505c);
            g.fillRect(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
        }
    }
}
