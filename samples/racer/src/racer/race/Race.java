package racer.race;

import racer.net.PlayerAction;

/**
 * A race in fixed ticks, counted from a start that all phones share. Each car has one owner, whose word on it is
 * final: a player's car belongs to that player's phone, and the computers' cars to the Master.
 */
public final class Race {
    /** Told what the other phones need to hear. */
    public interface Listener {
        void publish(PlayerAction message);
    }

    public static final int MAX_CARS = 8;
    public static final int TICK_MILLIS = 20;
    public static final int NO_PLAYER = -1;

    private static final int STATE_TICKS = 15;
    private static final int STATE_TICKS_IN_CONTACT = 5;

    public final Track track;
    public final Car[] cars;
    /** Null in the attract mode. */
    public final Car player;
    public final int laps;

    /** By this phone's clock. */
    public long startTime;
    /** Since the start, and negative before it. */
    public int millis = Integer.MIN_VALUE;
    public int playerKeys;
    public boolean autopilot;
    /** The autopilot has been used, so the times are no records. */
    public boolean assisted;
    /** Logs where every car is, once a second. */
    public boolean tracing;

    /** The player's. Laps count from 0, and a time is 0 until there is one. */
    public int lap;
    public int lastLapMillis;
    public int bestLapMillis;
    public int lapStartMillis;

    private final Listener listener;
    private final Driver[] drivers;
    private final Prediction[] predictions;
    private int tick;

    /** The first `people` names are of players, who start from the back. */
    public Race(Track track, String[] names, int people, int playerNumber, int laps, Listener listener) {
        this.track = track;
        this.laps = laps;
        this.listener = listener;
        cars = new Car[names.length];
        drivers = new Driver[names.length];
        predictions = new Prediction[names.length];
        for (int i = 0; i < names.length; i++) {
            cars[i] = new Car(track, i, names[i], i < people, names.length - 1 - i);
            if (i == playerNumber || i >= people && playerNumber <= 0) {
                drivers[i] = new Driver(track, cars[i]);
            } else {
                predictions[i] = new Prediction(cars[i]);
            }
        }
        player = playerNumber == NO_PLAYER ? null : cars[playerNumber];
    }

    public void advance(long now) {
        millis = (int) (now - startTime);
        while (tick < millis / TICK_MILLIS) {
            step();
        }
    }

    public void hear(PlayerAction message) {
        if (message.car < cars.length && predictions[message.car] != null && message.tick >= 0) {
            predictions[message.car].hear(message);
        }
    }

    /** The cars that are still in the race, from the leader down. */
    public Car[] standings() {
        Car[] order = new Car[cars.length];
        int count = 0;
        for (int i = 0; i < cars.length; i++) {
            if (!cars[i].gone) {
                int place = count++;
                for (; place > 0 && isAhead(cars[i], order[place - 1]); place--) {
                    order[place] = order[place - 1];
                }
                order[place] = cars[i];
            }
        }
        Car[] present = new Car[count];
        System.arraycopy(order, 0, present, 0, count);
        return present;
    }

    private static boolean isAhead(Car car, Car other) {
        if (car.finishMillis != 0 || other.finishMillis != 0) {
            return car.finishMillis != 0 && (other.finishMillis == 0 || car.finishMillis < other.finishMillis);
        }
        return car.segment != other.segment ? car.segment > other.segment : car.distance() > other.distance();
    }

    private void step() {
        for (int i = 0; i < cars.length; i++) {
            if (cars[i].gone) {
                continue;
            }
            if (drivers[i] != null) {
                drive(cars[i]);
            } else {
                predictions[i].correct(tick);
            }
            cars[i].step();
            cars[i].settle();
        }
        tick++;
        for (int i = 0; i < cars.length; i++) {
            if (drivers[i] != null) {
                judge(cars[i]);
            }
        }
        if (tracing && tick % (1000 / TICK_MILLIS) == 0) {
            trace();
        }
    }

    private void drive(Car car) {
        int keys = car.keys;
        if (car == player && !autopilot && car.finishMillis == 0) {
            keys = playerKeys;
        } else if ((tick + car.number) % Driver.REACTION_TICKS == 0) {
            keys = drivers[car.number].chooseKeys(cars, paceOf(car));
        }
        if (keys != car.keys) {
            PlayerAction action = new PlayerAction();
            action.car = car.number;
            action.tick = tick;
            action.keys = keys;
            car.keys = keys;
            listener.publish(action);
        }
    }

    /** Those at the front of the grid are quicker, and all ease off or press on to stay near the players. */
    private float paceOf(Car car) {
        if (car.human) {
            return 1;
        }
        int leadingPlayer = cars[0].segment;
        for (int i = 1; i < cars.length; i++) {
            if (cars[i].human && !cars[i].gone) {
                leadingPlayer = Math.max(leadingPlayer, cars[i].segment);
            }
        }
        return 0.85f + 0.015f * car.number + Car.limit((leadingPlayer - car.segment) * 0.003f, 0.12f);
    }

    /** Collisions, laps and the finish, for a car that this phone owns. */
    private void judge(Car car) {
        boolean touching = false;
        for (int i = 0; i < cars.length; i++) {
            touching |= cars[i] != car && !cars[i].gone && car.bounceOff(cars[i]);
        }
        if (car == player && lap < laps && car.segment >= (lap + 1) * track.segments) {
            int crossed = crossingMillis(car);
            lastLapMillis = crossed - lapStartMillis;
            bestLapMillis = lap++ == 0 ? lastLapMillis : Math.min(bestLapMillis, lastLapMillis);
            lapStartMillis = crossed;
        }
        boolean finishing = car.finishMillis == 0 && car.segment >= laps * track.segments;
        if (finishing) {
            car.finishMillis = crossingMillis(car);
        }
        if (finishing || (tick + 2 * car.number) % (touching ? STATE_TICKS_IN_CONTACT : STATE_TICKS) == 0) {
            listener.publish(car.save(tick));
        }
    }

    /** Finer than a tick, for a close finish. */
    private int crossingMillis(Car car) {
        float secondsAgo = track.along(0, car.x, car.z) / Math.max(car.speed, 1);
        return tick * TICK_MILLIS - Math.min((int) (secondsAgo * 1000), TICK_MILLIS);
    }

    private void trace() {
        StringBuffer line = new StringBuffer("tick ").append(tick);
        for (int i = 0; i < cars.length; i++) {
            if (!cars[i].gone) {
                line.append(drivers[i] != null ? " own:" : " copy:").append(i);
                line.append(':').append((int) (cars[i].x * 100)).append(':').append((int) (cars[i].z * 100));
            }
        }
        System.out.println(line);
    }
}
