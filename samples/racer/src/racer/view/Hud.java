package racer.view;

import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import racer.race.Car;
import racer.race.Race;

/** What is drawn over the race: position, lap, time, map, speed and the countdown. */
public final class Hud {
    private static final int EDGE = 4;
    private static final int BOOST_WIDTH = 54;
    private static final int BOOST_HEIGHT = 6;

    private final Glyphs digits;
    private final Glyphs countdown;
    private Minimap map;

    public Hud() throws IOException {
        digits = new Glyphs("/digits.png", "0123456789/");
        countdown = new Glyphs("/countdown.png", "123GO!");
    }

    public void draw(Graphics g, Race race, int width, int height) {
        drawPosition(g, race);
        String lap = Math.min(race.lap + 1, race.laps) + "/" + race.laps;
        digits.draw(g, lap, width - EDGE, EDGE, Graphics.RIGHT);
        Look.text(g, "LAP", width - EDGE - 4, EDGE + digits.height - 2, Graphics.RIGHT, Look.YELLOW);
        int millis = race.player.finishMillis != 0 ? race.player.finishMillis : race.millis;
        int clockWidth = Look.FONT.stringWidth("0:00.00") + 8;
        // On a narrow screen the clock goes below the position.
        int clockTop = width < 8 * digits.advance + clockWidth ? EDGE + digits.height + Look.LINE : EDGE + 4;
        int clockLeft = clockTop == EDGE + 4 ? (width - clockWidth) / 2 : EDGE;
        Look.panel(g, clockLeft, clockTop, clockWidth, Look.LINE + 2);
        Look.text(g, Look.time(millis), clockLeft + clockWidth / 2, clockTop + 1, Graphics.HCENTER, Look.WHITE);

        if (map == null || map.height != height / 4) {
            map = new Minimap(race.track, height / 4);
        }
        map.draw(g, race, EDGE, height - EDGE - map.height);
        drawSpeed(g, race.player, width - EDGE, height - EDGE);

        if (race.millis >= -3000 && race.millis < 800) {
            String call = race.millis >= 0 ? "GO!" : String.valueOf((999 - race.millis) / 1000);
            countdown.draw(g, call, width / 2, height / 6, Graphics.HCENTER);
        }
    }

    private void drawPosition(Graphics g, Race race) {
        Car[] order = race.standings();
        int place = 0;
        while (order[place] != race.player) {
            place++;
        }
        digits.draw(g, place + 1 + "/" + order.length, EDGE, EDGE, Graphics.LEFT);
        Look.text(g, "POS", EDGE + 2, EDGE + digits.height - 2, Graphics.LEFT, Look.YELLOW);
    }

    private void drawSpeed(Graphics g, Car car, int right, int bottom) {
        int top = bottom - BOOST_HEIGHT - 2;
        g.setColor(Look.INK);
        g.fillRect(right - BOOST_WIDTH - 2, top, BOOST_WIDTH + 2, BOOST_HEIGHT + 2);
        g.setColor(car.boosting ? 0xFF8A1A : 0x40D0FF);
        g.fillRect(right - BOOST_WIDTH - 1, top + 1, (int) (BOOST_WIDTH * car.boost), BOOST_HEIGHT);
        String kilometresAnHour = String.valueOf((int) (Math.abs(car.speed) * 3.6f));
        digits.draw(g, kilometresAnHour, right, top - digits.height, Graphics.RIGHT);
    }
}
