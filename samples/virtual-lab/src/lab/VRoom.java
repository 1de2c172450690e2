package lab;

import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

/** A place that is a laboratory: it has apparatus to use, doors, and other visitors. */
final class VRoom extends VPlace {
    private static final int REACH = 110;

    final String path;
    private Hashtable guests = new Hashtable();

    private VRoom(Element descriptor, String path) throws Problem {
        super(descriptor);
        this.path = path;
    }

    /** Reads the descriptions only. A faulty item or map is reported and left out. */
    static VRoom load(Content content, String path) throws Problem {
        Element root = content.xml(path, "room");
        VRoom room = new VRoom(root.some("place")[0], path);
        try {
            room.layTiles(content.xml(room.file, "place"));
        } catch (Problem problem) {
            Notices.report(problem);
        }
        for (int i = 0; i < root.children.size(); i++) {
            Element child = (Element) root.children.elementAt(i);
            try {
                if (child.tag.equals("item")) {
                    room.add(new VItem(child));
                } else if (child.tag.equals("person")) {
                    room.add(new VPerson(child));
                } else if (!child.tag.equals("place")) {
                    throw child.problem("is not an item or a person");
                }
            } catch (Problem problem) {
                Notices.report(problem);
            }
        }
        return room;
    }

    static boolean isInteresting(VItem item) {
        return item.isUsable() || item.caption() != null;
    }

    static boolean reaches(VPerson person, VItem item) {
        return distance(person, item) <= REACH;
    }

    /** The nearest item in reach that can be used or says something, or null. */
    VItem atHand(VPerson person) {
        VItem nearest = null;
        for (int i = 0; i < items.size(); i++) {
            VItem item = item(i);
            if (item != person && isInteresting(item) && reaches(person, item)
                    && (nearest == null || distance(person, item) < distance(person, nearest))) {
                nearest = item;
            }
        }
        return nearest;
    }

    /** The front one of those under a point, or null. */
    VItem interestingAt(int pointX, int pointY) {
        for (int i = items.size() - 1; i >= 0; i--) {
            if (isInteresting(item(i)) && item(i).bounds().contains(pointX, pointY)) {
                return item(i);
            }
        }
        return null;
    }

    boolean isGuest(VItem item) {
        return guests.get(item.id) == item;
    }

    /** Makes the other visitors match the server's list of them. */
    void seeGuests(Vector reports) {
        Hashtable present = new Hashtable();
        for (int i = 0; i < reports.size(); i++) {
            VPerson report = (VPerson) reports.elementAt(i);
            VPerson guest = (VPerson) guests.remove(report.id);
            if (guest == null) {
                guest = report;
                add(guest);
                System.out.println("guest arrives: " + guest.name);
            }
            guest.mirror(report);
            present.put(guest.id, guest);
        }
        for (Enumeration gone = guests.elements(); gone.hasMoreElements();) {
            items.removeElement(gone.nextElement());
        }
        guests = present;
    }

    private static int distance(VObject a, VObject b) {
        return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    }
}
