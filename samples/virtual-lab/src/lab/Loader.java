package lab;

import java.util.Hashtable;
import java.util.Random;

/** Fetches one file at a time, always the one that the visitor would miss most. */
final class Loader extends Thread {
    private static final int IDLE_MILLIS = 40;
    private static final int OUT_OF_VIEW = 1 << 20;

    private final Visit visit;
    private final Content content;
    private final String startFile;
    private final String visitorName;
    private final Hashtable repertoires = new Hashtable();

    Loader(Visit visit, Content content, String startFile, String visitorName) {
        this.visit = visit;
        this.content = content;
        this.startFile = startFile;
        this.visitorName = visitorName;
    }

    public void run() {
        while (!visit.ended) {
            try {
                if (visit.room == null) {
                    begin();
                } else if (visit.passage != null) {
                    goThrough(visit.passage);
                } else if (!loadNext()) {
                    VirtualLab.pause(IDLE_MILLIS);
                }
            } catch (Problem problem) {
                Notices.report(problem);
                VirtualLab.pause(visit.room == null ? 2000 : 0);
            }
        }
    }

    private void begin() throws Problem {
        Element start = content.xml(startFile, "visit");
        Element[] persons = start.some("person");
        Random random = new Random(System.currentTimeMillis() * 31 + Runtime.getRuntime().freeMemory());
        String id = newGuid(random);
        VPerson visitor = new VPerson(persons[content.isOnline() ? random.nextInt(persons.length) : 0]);
        visitor.id = id;
        visitor.name = visitorName == null ? visitor.name + " " + id.substring(9, 13) : visitorName;
        VRoom room = VRoom.load(content, start.text("room"));
        synchronized (visit) {
            visit.visitor = visitor;
            visit.enter(room, visitor.x, visitor.y);
        }
    }

    private void goThrough(VItem door) throws Problem {
        try {
            VRoom room = VRoom.load(content, door.door);
            synchronized (visit) {
                visit.enter(room, door.arrival[0], door.arrival[1]);
            }
        } finally {
            visit.passage = null;
        }
    }

    private boolean loadNext() throws Problem {
        Object wanted = mostWanted();
        if (wanted instanceof Tile) {
            Tile tile = (Tile) wanted;
            tile.requested = true;
            try {
                tile.image = content.image(tile.file);
            } finally {
                tile.failed = tile.image == null;
            }
        } else if (wanted != null) {
            VItem item = (VItem) wanted;
            item.requested = true;
            if (!repertoires.containsKey(item.file)) {
                repertoires.put(item.file, new Repertoire(content, item.file));
            }
            synchronized (visit) {
                item.learn((Repertoire) repertoires.get(item.file));
            }
        }
        return wanted != null;
    }

    /** What is in view comes first, from the middle outward, with items ahead of tiles. */
    private Object mostWanted() {
        synchronized (visit) {
            VRoom room = visit.room;
            Object best = null;
            int bestRank = Integer.MAX_VALUE;
            for (int i = 0; i < room.items.size(); i++) {
                VItem item = room.item(i);
                int rank = item.requested ? bestRank : rank(item.bounds()) - OUT_OF_VIEW / 2;
                if (rank < bestRank) {
                    best = item;
                    bestRank = rank;
                }
            }
            for (int i = 0; i < room.tiles.size(); i++) {
                Tile tile = room.tile(i);
                int rank = tile.requested ? bestRank : rank(tile.bounds);
                if (rank < bestRank) {
                    best = tile;
                    bestRank = rank;
                }
            }
            return best;
        }
    }

    private int rank(Box box) {
        Box view = visit.camera;
        int distance = Math.abs(2 * (box.x - view.x) + box.width - view.width)
                + Math.abs(2 * (box.y - view.y) + box.height - view.height);
        return box.meets(view) ? distance : OUT_OF_VIEW + distance;
    }

    private static String newGuid(Random random) {
        StringBuffer guid = new StringBuffer("xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx");
        for (int i = 0; i < guid.length(); i++) {
            if (guid.charAt(i) == 'x') {
                guid.setCharAt(i, Integer.toHexString(random.nextInt(16)).charAt(0));
            }
        }
        return guid.toString();
    }
}
