package racer.view;

import javax.microedition.m3g.Camera;
import javax.microedition.m3g.Transform;
import racer.race.Car;
import racer.race.Track;

/** Trails a car, swinging round behind it a little late. */
final class ChaseCamera {
    private static final float DISTANCE = 7.9f;
    private static final float HEIGHT = 3.6f;
    private static final float AIM_AHEAD = 7;
    private static final float AIM_HEIGHT = 1.5f;
    private static final float LOOK_AHEAD_SECONDS = 0.4f;
    private static final float FAR = 330;

    float x;
    float y;
    float z;

    private final Camera camera;
    private final Transform placement = new Transform();
    private final float[] matrix = new float[16];
    private Car followed;
    private float heading;
    private float widening;
    /** Pixels for one metre at a distance of one metre. */
    private float focalLength;

    ChaseCamera(Camera camera) {
        this.camera = camera;
        matrix[15] = 1;
    }

    /** `orbit` is how far round the car it stands, in radians from straight behind. */
    void follow(Car car, CarModel model, Track track, float orbit, float elapsed) {
        float easing = car == followed ? Math.min(1, 5 * elapsed) : 1;
        followed = car;
        // Turning toward the coming bend lets a narrow screen show where the road goes.
        float bend = car.isGoingTheWrongWay() ? 0 : track.bend(car.segment + 2) + track.bend(car.segment + 5);
        heading += (model.heading + bend * car.speed * LOOK_AHEAD_SECONDS / 2 - heading) * easing;
        widening += ((car.boosting ? 1 : 0) - widening) * easing;

        float forwardX = (float) Math.sin(heading + orbit);
        float forwardZ = (float) Math.cos(heading + orbit);
        x = model.x - forwardX * DISTANCE;
        z = model.z - forwardZ * DISTANCE;
        float shake = Math.min(car.jolt, 8) * 0.02f * (float) Math.sin(car.jolt * 40);
        y = track.height(car.segment, x, z) + HEIGHT + shake;
        float aim = track.height(car.segment, model.x + forwardX * AIM_AHEAD, model.z + forwardZ * AIM_AHEAD);
        look(forwardX, forwardZ, (aim + AIM_HEIGHT - y) / (DISTANCE + AIM_AHEAD));
    }

    void fit(int width, int height) {
        // A wide screen sees more to the sides, and a tall one more above.
        float degrees = (width > height ? 54 : 68) + 9 * widening;
        camera.setPerspective(degrees, (float) width / height, 1, FAR);
        focalLength = height / 2 / (float) Math.tan(Math.toRadians(degrees / 2));
    }

    /** Gives a point's distance in front, and puts its pixels right of and below the centre into `place`. */
    float project(float pointX, float pointY, float pointZ, int[] place) {
        float depth = -axis(2, pointX, pointY, pointZ);
        if (depth > 1) {
            place[0] = (int) (axis(0, pointX, pointY, pointZ) * focalLength / depth);
            place[1] = (int) (-axis(1, pointX, pointY, pointZ) * focalLength / depth);
        }
        return depth;
    }

    private float axis(int column, float pointX, float pointY, float pointZ) {
        return (pointX - x) * matrix[column] + (pointY - y) * matrix[4 + column] + (pointZ - z) * matrix[8 + column];
    }

    private void look(float forwardX, float forwardZ, float slope) {
        float cosine = 1 / (float) Math.sqrt(1 + slope * slope);
        float sine = slope * cosine;
        setColumn(0, -forwardZ, 0, forwardX);
        setColumn(1, -forwardX * sine, cosine, -forwardZ * sine);
        setColumn(2, -forwardX * cosine, -sine, -forwardZ * cosine);
        setColumn(3, x, y, z);
        placement.set(matrix);
        camera.setTransform(placement);
    }

    private void setColumn(int column, float first, float second, float third) {
        matrix[column] = first;
        matrix[4 + column] = second;
        matrix[8 + column] = third;
    }
}
