package racer.race;

import java.util.Vector;
import racer.net.PlayerAction;
import racer.net.PlayerState;

/**
 * Drives a car that another phone owns. News of it is always late by the link's latency, so the car is put back to
 * its last known state and driven forward again, by the keys heard of since, to the present.
 */
final class Prediction {
    private final Car car;
    /** A PlayerState, and all that came after it. */
    private final Vector news = new Vector();
    private int applied = 1;

    Prediction(Car car) {
        this.car = car;
        news.addElement(car.save(0));
    }

    void hear(PlayerAction message) {
        news.addElement(message);
    }

    /** Takes in the news up to this tick. What is stamped later, by a clock that is a little ahead, waits. */
    void correct(int tick) {
        int due = applied;
        while (due < news.size() && at(due).tick <= tick) {
            due++;
        }
        if (due == applied) {
            return;
        }
        int base = due - 1;
        while (!(at(base) instanceof PlayerState)) {
            base--;
        }
        for (applied = due - base; base > 0; base--) {
            news.removeElementAt(0);
        }
        car.lagX += car.x;
        car.lagZ += car.z;
        car.lagHeading += car.heading;
        replay(tick);
        car.lagX -= car.x;
        car.lagZ -= car.z;
        car.lagHeading -= car.heading;
    }

    private void replay(int until) {
        car.load((PlayerState) at(0));
        int next = 1;
        for (int tick = at(0).tick; tick <= until; tick++) {
            while (next < applied && at(next).tick <= tick) {
                car.keys = at(next++).keys;
            }
            if (tick < until) {
                car.step();
            }
        }
    }

    private PlayerAction at(int index) {
        return (PlayerAction) news.elementAt(index);
    }
}
