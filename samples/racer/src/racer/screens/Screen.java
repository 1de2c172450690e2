package racer.screens;

import javax.microedition.lcdui.Graphics;
import racer.Game;
import racer.race.Car;
import racer.race.Race;
import racer.view.Look;

/** What is drawn over the 3D picture, and what the keys do meanwhile. */
public abstract class Screen {
    private static final int NOTICE_MILLIS = 3500;
    private static final int SHOT_MILLIS = 7000;

    final Game game;
    private String notice;
    private long noticeEnd;

    Screen(Game game) {
        this.game = game;
    }

    public abstract String name();

    /** The key is one of Canvas's game actions, or of Keys. */
    public abstract void keyPressed(int key);

    abstract void drawContent(Graphics g, int width, int height);

    /** @param key as for keyPressed */
    public void keyReleased(int key) {
        // Only driving cares how long a key is held.
    }

    public void update() {
        // Most screens change only when a key is pressed.
    }

    public boolean isPaused() {
        return false;
    }

    /** Unless a screen has a better idea, the camera drifts round the player's car, or each car in turn. */
    public void pose() {
        Race race = game.race;
        Car car = race.player != null ? race.player : race.cars[race.millis / SHOT_MILLIS * 3 % race.cars.length];
        game.scene.pose(race, car, 1.1f * (float) Math.sin(race.millis / 3000.0));
    }

    public final void announce(String text) {
        notice = text;
        noticeEnd = System.currentTimeMillis() + NOTICE_MILLIS;
    }

    public final void draw(Graphics g, int width, int height) {
        drawContent(g, width, height);
        if (notice != null && System.currentTimeMillis() < noticeEnd) {
            Look.banner(g, notice, height / 3 + Look.LINE, width, Look.YELLOW);
        }
    }

    /** If it fits above this line. */
    final void drawLogo(Graphics g, int width, int above) {
        if (game.logo.getWidth() <= width && game.logo.getHeight() + 12 <= above) {
            g.drawImage(game.logo, width / 2, 12, Graphics.HCENTER | Graphics.TOP);
        }
    }
}
