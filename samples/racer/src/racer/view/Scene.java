package racer.view;

import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import javax.microedition.m3g.Fog;
import javax.microedition.m3g.Loader;
import javax.microedition.m3g.Node;
import javax.microedition.m3g.World;
import racer.race.Car;
import racer.race.Race;

/** The 3D picture of a race. */
public final class Scene {
    // User IDs in world.m3g.
    private static final int SKY = 1;
    private static final int FOG = 2;

    private static final float NAME_RANGE = 70;

    private final World world;
    private final Node sky;
    private final ChaseCamera camera;
    private final CarModel[] models = new CarModel[Race.MAX_CARS];
    private final int[] place = new int[2];
    private long lastPosed;

    public Scene() throws IOException {
        world = (World) Loader.load("/world.m3g")[0];
        sky = (Node) world.find(SKY);
        camera = new ChaseCamera(world.getActiveCamera());
        Fog fog = (Fog) world.find(FOG);
        for (int i = 0; i < models.length; i++) {
            models[i] = new CarModel(Look.CAR_COLORS[i], fog);
            world.addChild(models[i].root);
        }
    }

    /** Puts the cars where the race has them, and the camera `orbit` radians round from behind one. */
    public void pose(Race race, Car followed, float orbit) {
        long now = race.startTime + race.millis;
        float elapsed = Math.max(0, Math.min(now - lastPosed, 1000)) / 1000f;
        lastPosed = now;
        float ahead = Math.max(0, race.millis % Race.TICK_MILLIS) / 1000f;
        for (int i = 0; i < race.cars.length; i++) {
            models[i].follow(race.cars[i], race.track, ahead, elapsed);
        }
        camera.follow(followed, models[followed.number], race.track, orbit, elapsed);
        sky.setTranslation(camera.x, camera.y, camera.z);
    }

    public World world(int width, int height) {
        camera.fit(width, height);
        return world;
    }

    /** Writes the other players' names above their cars. */
    public void drawNames(Graphics g, Race race, int width, int height) {
        for (int i = 0; i < race.cars.length; i++) {
            Car car = race.cars[i];
            if (!car.human || car.gone || car == race.player) {
                continue;
            }
            float depth = camera.project(models[i].x, models[i].y + 1.7f, models[i].z, place);
            if (depth > 4 && depth < NAME_RANGE) {
                Look.text(g, car.name, width / 2 + place[0], height / 2 + place[1] - Look.LINE, Graphics.HCENTER,
                        Look.WHITE);
            }
        }
    }
}
