package lab;

import java.util.Vector;

/** Tells the server where the visitor is, and learns who else is in the room. */
final class Presence extends Thread {
    private static final int INTERVAL_MILLIS = 150;
    private static final int RETRY_MILLIS = 2000;

    private final Visit visit;
    private final Content content;

    Presence(Visit visit, Content content) {
        this.visit = visit;
        this.content = content;
    }

    public void run() {
        while (!visit.ended) {
            VirtualLab.pause(INTERVAL_MILLIS);
            try {
                if (visit.room != null) {
                    exchange();
                }
            } catch (Problem problem) {
                Notices.report(problem);
                VirtualLab.pause(RETRY_MILLIS);
            }
        }
    }

    private void exchange() throws Problem {
        VRoom room;
        String descriptor;
        synchronized (visit) {
            room = visit.room;
            descriptor = visit.visitor.toXml();
        }
        String path = "visit/" + room.path;
        Element[] persons = Element.parse(content.fetch(path, descriptor), path, "persons").all("person");
        Vector reports = new Vector();
        for (int i = 0; i < persons.length; i++) {
            try {
                reports.addElement(new VPerson(persons[i]));
            } catch (Problem problem) {
                Notices.report(problem);
            }
        }
        synchronized (visit) {
            room.seeGuests(reports);
        }
    }
}
