package racer.screens;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import racer.Game;
import racer.Keys;
import racer.race.Car;
import racer.race.Race;
import racer.view.Look;

public final class RaceScreen extends Screen {
    /** The camera swings round from the front during the countdown, and is behind the car with this long to go. */
    private static final int SWING_ENDS_MILLIS = -1500;

    private final Race race;
    private boolean askingToLeave;
    private boolean started;
    private int lap;

    public RaceScreen(Game game) {
        super(game);
        race = game.race;
    }

    public String name() {
        return "race";
    }

    public boolean isPaused() {
        return askingToLeave;
    }

    public void update() {
        if (!started && race.millis >= 0) {
            started = true;
            System.out.println("go");
        }
        if (race.lap == lap) {
            return;
        }
        lap = race.lap;
        boolean record = !race.assisted && game.profile.offerTime(0, race.lastLapMillis);
        String lapTime = (record ? "Best lap " : "Lap ") + Look.time(race.lastLapMillis);
        announce(lap == race.laps ? "FINISH!" : lap == race.laps - 1 ? lapTime + ", one to go" : lapTime);
    }

    public void keyPressed(int key) {
        if (askingToLeave && key == Canvas.FIRE) {
            game.showMenu(null);
            return;
        }
        askingToLeave = key == Keys.BACK && !askingToLeave;
        if (key == Keys.AUTOPILOT) {
            race.autopilot = !race.autopilot;
            race.assisted = true;
            announce(race.autopilot ? "Autopilot on" : "Autopilot off");
        }
        race.playerKeys |= controlOf(key);
    }

    public void keyReleased(int key) {
        race.playerKeys &= ~controlOf(key);
    }

    public void pose() {
        float swing = Math.max(0, SWING_ENDS_MILLIS - race.millis) / 3000f;
        game.scene.pose(race, race.player, 2.2f * swing * swing);
    }

    void drawContent(Graphics g, int width, int height) {
        game.scene.drawNames(g, race, width, height);
        game.hud.draw(g, race, width, height);
        int middle = height / 3 + 2 * Look.LINE + 4;
        if (askingToLeave) {
            Look.banner(g, "Fire leaves the race", middle, width, Look.WHITE);
        } else if (race.millis < -3000) {
            Look.banner(g, "Up: boost   Down: brake", height / 5, width, Look.WHITE);
        } else if (race.player.isGoingTheWrongWay()) {
            Look.banner(g, "WRONG WAY", middle, width, Look.RED);
        }
    }

    private static int controlOf(int key) {
        switch (key) {
        case Canvas.LEFT:
            return Car.LEFT;
        case Canvas.RIGHT:
            return Car.RIGHT;
        case Canvas.DOWN:
            return Car.BRAKE;
        case Canvas.UP:
        case Canvas.FIRE:
            return Car.BOOST;
        default:
            return 0;
        }
    }
}
