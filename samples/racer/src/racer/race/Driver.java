package racer.race;

/** A computer driver. It has only the keys that a player has. */
final class Driver {
    /** It makes up its mind this often, which also bounds what it sends. */
    static final int REACTION_TICKS = 4;

    private static final float WIDEST_LANE = 5;

    private final Track track;
    private final Car car;
    private float lane;

    Driver(Track track, Car car) {
        this.track = track;
        this.car = car;
        lane = car.offset();
    }

    /** `pace` is the share of the car's speed that it dares to use. */
    int chooseKeys(Car[] cars, float pace) {
        chooseLane(cars);
        return steer() | pedals(pace);
    }

    private void chooseLane(Car[] cars) {
        // Its own habit, drawn toward the inside of the coming bend.
        float wanted = (car.number % 3 - 1) * 2.4f + track.bend(car.segment + 7) * 150;
        float distance = car.distance();
        float nearest = 16;
        for (int i = 0; i < cars.length; i++) {
            Car other = cars[i];
            if (other == car || other.gone || Math.abs(other.segment - car.segment) > 4) {
                continue;
            }
            float gap = other.distance() - distance;
            float theirs = other.offset();
            if (gap > -4 && gap < nearest && Math.abs(theirs - lane) < 3.2f) {
                nearest = gap;
                boolean passOnTheLeft = Math.abs(theirs) > 2.5f && gap > 5 ? theirs < 0 : lane > theirs;
                wanted = theirs + (passOnTheLeft ? 3.2f : -3.2f);
            }
        }
        lane += Car.limit(Car.limit(wanted, WIDEST_LANE) - lane, 0.25f);
    }

    private int steer() {
        int target = car.segment + 3 + (int) (Math.abs(car.speed) / 12);
        float towardX = track.x(target, lane) - car.x;
        float towardZ = track.z(target, lane) - car.z;
        float ahead = towardX * car.forwardX + towardZ * car.forwardZ;
        float left = towardX * car.forwardZ - towardZ * car.forwardX;
        float wanted = Car.limit(3 * left / Math.max(ahead, 1), 1.2f);
        if (Math.abs(wanted) < 0.12f || Math.abs(wanted) < Math.abs(car.steering) && wanted * car.steering > 0) {
            return 0;
        }
        return wanted > 0 ? Car.LEFT : Car.RIGHT;
    }

    private int pedals(float pace) {
        float sharpest = 0.001f;
        for (int ahead = 2; ahead <= 8; ahead += 2) {
            sharpest = Math.max(sharpest, Math.abs(track.bend(car.segment + ahead)));
        }
        float safe = (float) Math.sqrt(Car.GRIP / sharpest) * 1.05f * pace;
        if (car.speed > safe + 3) {
            return Car.BRAKE;
        }
        boolean straight = safe > 60 && Math.abs(track.bend(car.segment + 14)) < 0.012f && !car.onGrass;
        if (pace > 0.92f && straight && car.speed > 25 && (car.boost > 0.7f || car.boosting)) {
            return Car.BOOST;
        }
        // The margin stops the key from chattering.
        float margin = (car.keys & Car.COAST) != 0 ? -1 : 1;
        return car.speed > Math.min(safe, Car.TOP_SPEED * pace) + margin ? Car.COAST : 0;
    }
}
