package lab;

import java.util.Hashtable;
import java.util.Vector;

/** Tells the visitor of problems, each once, on the screen and on the console. */
final class Notices {
    private static final int SHOWN_MILLIS = 6000;
    private static final int MOST_SHOWN = 3;

    private static final Hashtable TOLD = new Hashtable();
    private static final Vector SHOWN = new Vector();
    private static long shownUntil;

    private Notices() {
    }

    static synchronized void report(Problem problem) {
        String message = problem.getMessage();
        if (TOLD.put(message, message) == null) {
            System.out.println("problem: " + message);
            if (SHOWN.size() == MOST_SHOWN) {
                SHOWN.removeElementAt(0);
            }
            SHOWN.addElement(message);
            shownUntil = System.currentTimeMillis() + SHOWN_MILLIS;
        }
    }

    /** They stay if there is nothing else to look at. */
    static synchronized String[] current(boolean keep) {
        if (!keep && System.currentTimeMillis() > shownUntil) {
            SHOWN.removeAllElements();
        }
        String[] messages = new String[SHOWN.size()];
        SHOWN.copyInto(messages);
        return messages;
    }
}
