package softkey.lcdui;

import java.util.Vector;
import softkey.vm.Machine;

/** Something for the event thread to do later. */
public abstract class Alarm implements Runnable {
    private static final Vector SET = new Vector();
    private long due;

    /** Replaces any earlier setting. */
    public final void set(long delayMillis) {
        synchronized (SET) {
            due = Machine.uptime() + delayMillis;
            if (!isSet()) {
                SET.addElement(this);
            }
        }
        Phone.wake();
    }

    public final boolean isSet() {
        return SET.contains(this);
    }

    public final void cancel() {
        SET.removeElement(this);
    }

    static long nextDue() {
        Alarm first = earliest();
        return first == null ? Long.MAX_VALUE : first.due;
    }

    static Alarm takeDue() {
        synchronized (SET) {
            Alarm first = earliest();
            if (first == null || first.due > Machine.uptime()) {
                return null;
            }
            first.cancel();
            return first;
        }
    }

    private static Alarm earliest() {
        synchronized (SET) {
            Alarm first = null;
            for (int i = 0; i < SET.size(); i++) {
                Alarm alarm = (Alarm) SET.elementAt(i);
                if (first == null || alarm.due < first.due) {
                    first = alarm;
                }
            }
            return first;
        }
    }
}
