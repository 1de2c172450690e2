package racer.race;

import racer.net.PlayerState;

/** One car and how it moves. Units are metres, seconds and radians; a heading grows to the left. */
public final class Car {
    // Keys. The engine pulls unless one of BRAKE and COAST is held.
    public static final int LEFT = 1;
    public static final int RIGHT = 2;
    public static final int BRAKE = 4;
    public static final int BOOST = 8;
    public static final int COAST = 16;

    public static final float TOP_SPEED = 42;
    static final float GRIP = 34;

    private static final float STEP = Race.TICK_MILLIS / 1000f;
    private static final float BOOSTED_SPEED = 56;
    private static final float GRASS_SPEED = 19;
    private static final float REVERSE_SPEED = 7;
    private static final float PULL = 19;
    private static final float BRAKING = 30;
    private static final float HALF_WIDTH = 1.1f;
    private static final float HALF_LENGTH = 2.1f;
    private static final float BOOST_SECONDS = 2.6f;
    private static final float RECHARGE_SECONDS = 13;

    public final int number;
    public final String name;
    public final boolean human;

    public int keys;
    public int segment;
    public float x;
    public float z;
    public float heading;
    public float velocityX;
    public float velocityZ;
    /** From -1, full right, to 1. */
    public float steering;
    /** What is left, from 0 to 1. */
    public float boost = 1;
    /** The race time, or 0 until it finishes. */
    public int finishMillis;
    /** Its driver has left the race. */
    public boolean gone;

    // What follows from the fields above.
    public float forwardX;
    public float forwardZ;
    public float speed;
    public boolean onGrass;
    public boolean boosting;

    /** Where it is drawn, less where it is: a correction fades in rather than jumps. */
    public float lagX;
    public float lagZ;
    public float lagHeading;
    /** The hardest recent knock, in metres a second. It fades. */
    public float jolt;

    private final Track track;

    Car(Track track, int number, String name, boolean human, int gridSlot) {
        this.track = track;
        this.number = number;
        this.name = name;
        this.human = human;
        segment = -1 - gridSlot;
        float side = gridSlot % 2 == 0 ? 2.8f : -2.8f;
        x = track.x(segment, side);
        z = track.z(segment, side);
        turnTo(track.heading(segment));
    }

    /** How far it has come from the start line. */
    public float distance() {
        return segment * track.segmentLength + track.along(segment, x, z);
    }

    public float offset() {
        return track.offset(segment, x, z);
    }

    public boolean isGoingTheWrongWay() {
        return forwardX * track.forwardX(segment) + forwardZ * track.forwardZ(segment) < -0.3f;
    }

    void step() {
        float wanted = ((keys & LEFT) != 0 ? 1 : 0) - ((keys & RIGHT) != 0 ? 1 : 0);
        speed = velocityX * forwardX + velocityZ * forwardZ;
        steering += limit(wanted - steering, (wanted * steering > 0 ? 3.5f : 6) * STEP);
        // It cannot turn on the spot, and turns less sharply at speed.
        turnTo(heading + steering * limit(speed / 9, 1) * (1.6f - Math.abs(speed) * 0.0125f) * STEP);

        speed = velocityX * forwardX + velocityZ * forwardZ;
        float slide = velocityX * forwardZ - velocityZ * forwardX;
        slide -= limit(slide * 9, onGrass ? GRIP * 0.7f : GRIP) * STEP;
        speed += acceleration() * STEP;
        velocityX = speed * forwardX + slide * forwardZ;
        velocityZ = speed * forwardZ - slide * forwardX;
        x += velocityX * STEP;
        z += velocityZ * STEP;

        segment = track.locate(segment, x, z);
        float offset = offset();
        onGrass = Math.abs(offset) > track.roadEdge;
        if (Math.abs(offset) > track.barrier - HALF_WIDTH) {
            hitBarrier(offset);
        }
    }

    /** Takes this car's half of a collision. The other car's owner sees to the rest. Returns whether they touch. */
    boolean bounceOff(Car other) {
        float awayX = x - other.x;
        float awayZ = z - other.z;
        if (Math.abs(awayX) > 2 * HALF_LENGTH || Math.abs(awayZ) > 2 * HALF_LENGTH) {
            return false;
        }
        float ahead = awayX * forwardX + awayZ * forwardZ;
        float beside = awayX * forwardZ - awayZ * forwardX;
        float endOverlap = 2 * HALF_LENGTH - Math.abs(ahead);
        float sideOverlap = 2 * HALF_WIDTH - Math.abs(beside);
        if (endOverlap <= 0 || sideOverlap <= 0) {
            return false;
        }
        boolean endOn = endOverlap < sideOverlap;
        float sign = (endOn ? ahead : beside) < 0 ? -1 : 1;
        float normalX = sign * (endOn ? forwardX : forwardZ);
        float normalZ = sign * (endOn ? forwardZ : -forwardX);
        float push = Math.min(Math.min(endOverlap, sideOverlap) / 2, 0.15f);
        float closing = (other.velocityX - velocityX) * normalX + (other.velocityZ - velocityZ) * normalZ;
        knock(normalX, normalZ, push, Math.max(0, closing) * 0.6f);
        return true;
    }

    PlayerState save(int tick) {
        PlayerState state = new PlayerState();
        state.car = number;
        state.tick = tick;
        state.keys = keys;
        state.segment = segment;
        state.finishMillis = finishMillis;
        state.x = x;
        state.z = z;
        state.heading = heading;
        state.velocityX = velocityX;
        state.velocityZ = velocityZ;
        state.steering = steering;
        state.boost = boost;
        return state;
    }

    void load(PlayerState state) {
        keys = state.keys;
        segment = state.segment;
        finishMillis = state.finishMillis;
        x = state.x;
        z = state.z;
        velocityX = state.velocityX;
        velocityZ = state.velocityZ;
        steering = state.steering;
        boost = state.boost;
        turnTo(state.heading);
        speed = velocityX * forwardX + velocityZ * forwardZ;
        onGrass = Math.abs(offset()) > track.roadEdge;
    }

    /** Lets jolts and corrections die away. */
    void settle() {
        lagX *= 0.88f;
        lagZ *= 0.88f;
        lagHeading *= 0.85f;
        jolt *= 0.9f;
    }

    static float limit(float value, float most) {
        return value > most ? most : value < -most ? -most : value;
    }

    private float acceleration() {
        boolean wantsBoost = (keys & (BOOST | BRAKE)) == BOOST;
        boosting = wantsBoost && boost > 0;
        boost = Math.max(0, Math.min(1, boost + (wantsBoost ? -STEP / BOOST_SECONDS : STEP / RECHARGE_SECONDS)));
        if ((keys & BRAKE) != 0) {
            return speed > 0 ? -BRAKING : -PULL / 2 * (1 + speed / REVERSE_SPEED);
        }
        float top = onGrass ? GRASS_SPEED : boosting ? BOOSTED_SPEED : TOP_SPEED;
        if ((keys & COAST) != 0 && speed < top) {
            return -speed * 0.12f;
        }
        return (boosting ? 1.7f : 1) * PULL * (1 - speed / top);
    }

    private void hitBarrier(float offset) {
        float inward = offset > 0 ? -1 : 1;
        float normalX = inward * track.forwardZ(segment);
        float normalZ = -inward * track.forwardX(segment);
        float closing = Math.max(0, -(velocityX * normalX + velocityZ * normalZ));
        knock(normalX, normalZ, Math.abs(offset) - track.barrier + HALF_WIDTH, closing * 1.3f);
        // The barrier turns the nose back along the road, so that nobody is stuck against it.
        if (forwardX * normalX + forwardZ * normalZ < 0) {
            turnTo(heading + inward * 0.05f);
        }
    }

    private void knock(float normalX, float normalZ, float push, float impulse) {
        x += normalX * push;
        z += normalZ * push;
        velocityX += normalX * impulse;
        velocityZ += normalZ * impulse;
        jolt = Math.max(jolt, impulse);
    }

    private void turnTo(float newHeading) {
        heading = newHeading;
        forwardX = (float) Math.sin(heading);
        forwardZ = (float) Math.cos(heading);
    }
}
