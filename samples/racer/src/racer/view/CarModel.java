package racer.view;

import java.io.IOException;
import javax.microedition.m3g.Fog;
import javax.microedition.m3g.Group;
import javax.microedition.m3g.Loader;
import javax.microedition.m3g.Mesh;
import javax.microedition.m3g.Node;
import racer.race.Car;
import racer.race.Track;

/** car.m3g, in one driver's colour. */
final class CarModel {
    // User IDs in the file.
    private static final int BODY = 3;
    private static final int PAINT = 4;
    private static final int BRAKE_LIGHTS = 5;
    private static final int FLAMES = 6;
    private static final int FIRST_WHEEL = 7;

    private static final float DEGREES = (float) (180 / Math.PI);
    private static final float WHEEL_RADIUS = 0.42f;
    private static final float HALF_WHEELBASE = 1.3f;

    final Group root;
    /** Where it was last drawn. */
    float x;
    float y;
    float z;
    float heading;

    private final Node body;
    private final Node brakeLights;
    private final Node flames;
    private final Node[] wheels = new Node[4];
    private float wheelAngle;

    CarModel(int color, Fog fog) throws IOException {
        root = (Group) Loader.load("/car.m3g")[0];
        body = (Node) root.find(BODY);
        brakeLights = (Node) root.find(BRAKE_LIGHTS);
        flames = (Node) root.find(FLAMES);
        for (int i = 0; i < wheels.length; i++) {
            wheels[i] = (Node) root.find(FIRST_WHEEL + i);
        }
        Mesh paint = (Mesh) root.find(PAINT);
        paint.getVertexBuffer().setDefaultColor(0xFF000000 | color);
        // The trim and the wheels share this appearance.
        paint.getAppearance(0).setFog(fog);
    }

    /** The picture is `ahead` seconds later than the car's last tick, and `elapsed` later than the last picture. */
    void follow(Car car, Track track, float ahead, float elapsed) {
        root.setRenderingEnable(!car.gone);
        x = car.x + car.lagX + car.velocityX * ahead;
        z = car.z + car.lagZ + car.velocityZ * ahead;
        heading = car.heading + car.lagHeading;
        float reachX = car.forwardX * HALF_WHEELBASE;
        float reachZ = car.forwardZ * HALF_WHEELBASE;
        float front = track.height(car.segment, x + reachX, z + reachZ);
        float rear = track.height(car.segment, x - reachX, z - reachZ);
        y = (front + rear) / 2;
        root.setTranslation(x, y, z);
        root.setOrientation(heading * DEGREES, 0, 1, 0);
        root.postRotate((rear - front) / (2 * HALF_WHEELBASE) * DEGREES, 1, 0, 0);

        // At its true rate a wheel would seem to stand still or run backward.
        wheelAngle = (wheelAngle + Math.min(car.speed * elapsed / WHEEL_RADIUS * DEGREES, 25)) % 360;
        for (int i = 0; i < wheels.length; i++) {
            wheels[i].setOrientation(i < 2 ? car.steering * 26 : 0, 0, 1, 0);
            wheels[i].postRotate(wheelAngle, 1, 0, 0);
        }
        float flicker = wheelAngle % 50 / 50;
        body.setOrientation(car.steering * car.speed * 0.09f, 0, 0, 1);
        body.setTranslation(0, car.onGrass ? flicker * 0.06f : 0, 0);
        brakeLights.setRenderingEnable((car.keys & Car.BRAKE) != 0);
        flames.setRenderingEnable(car.boosting);
        flames.setTranslation(0, 0, flicker * 0.3f);
    }
}
