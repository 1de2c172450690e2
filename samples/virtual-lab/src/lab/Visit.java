package lab;

import java.util.Vector;

/** The state of a visit. Every thread holds its lock while it touches the scene. */
final class Visit {
    boolean ended;
    /** Null until the first room has been read. */
    VRoom room;
    VPerson visitor;
    Box camera;
    /** The door that the visitor is going through, until the loader has dealt with it. */
    VItem passage;

    private int screenWidth;
    private int screenHeight;
    /** What the visitor is walking up to, and what they last used. */
    private VItem errand;
    private VItem watched;
    private Action watchedAction;
    /** Keys still held from the last room would lead straight back through the door. */
    private boolean keysAreStale;

    void resize(int width, int height) {
        screenWidth = width;
        screenHeight = height;
    }

    void enter(VRoom next, int x, int y) {
        if (room != null) {
            keysAreStale = true;
            visitor.turn(0, 1);
        }
        room = next;
        errand = null;
        watched = null;
        visitor.x = x;
        visitor.y = y;
        visitor.follow(new Vector());
        next.add(visitor);
        camera = aim();
        System.out.println("room: " + next.name);
    }

    void advance(int signX, int signY, int millis) {
        if (signX == 0 && signY == 0) {
            keysAreStale = false;
        } else if (!keysAreStale) {
            errand = null;
            VItem ahead = room.atHand(visitor);
            if (!visitor.step(signX, signY, millis) && ahead != null && ahead.door != null) {
                use(ahead);
            }
        }
        room.advance(millis);
        if (errand != null && !visitor.isWalking()) {
            use(VRoom.reaches(visitor, errand) ? errand : null);
            errand = null;
        }
        watch();
        Box target = aim();
        camera = new Box(ease(camera.x, target.x), ease(camera.y, target.y), screenWidth, screenHeight);
    }

    void tap(int screenX, int screenY) {
        int x = camera.x + screenX;
        int y = camera.y + screenY;
        errand = room.interestingAt(x, y);
        RouteFinder finder = new RouteFinder(visitor);
        // Beside an item, so as not to hide it.
        visitor.follow(errand == null ? finder.routeTo(x, y) : finder.routeTo(errand.x - 50, errand.y + 40));
    }

    void use(VItem item) {
        if (item != null && item.isUsable()) {
            visitor.turn(item.x - visitor.x, item.y - visitor.y);
            item.perform(item.action.use);
            watched = item;
            watchedAction = null;
        }
    }

    private void watch() {
        if (watched == null || watched.action == watchedAction) {
            return;
        }
        watchedAction = watched.action;
        System.out.println(watched.name + ": " + watchedAction.names[0]);
        if (watched.door != null && watchedAction.names[0].equals("open")) {
            passage = watched;
        }
        if (watched.isUsable()) {
            watched = null;
        }
    }

    private Box aim() {
        Box map = room.bounds();
        return new Box(within(visitor.x, screenWidth, map.x, map.width),
                within(visitor.y - visitor.height / 2, screenHeight, map.y, map.height), screenWidth, screenHeight);
    }

    /** Where a view starts that is centred on a point but stays on the map, or centres a map smaller than itself. */
    private static int within(int centre, int view, int mapStart, int mapSize) {
        if (mapSize <= view) {
            return mapStart + (mapSize - view) / 2;
        }
        return Math.max(mapStart, Math.min(centre - view / 2, mapStart + mapSize - view));
    }

    private static int ease(int from, int to) {
        return to - (to - from) * 3 / 4;
    }
}
