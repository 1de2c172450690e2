package racer.screens;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import racer.Game;
import racer.Keys;
import racer.race.Car;
import racer.race.Race;
import racer.view.Look;

public final class ResultsScreen extends Screen {
    private final Race race;
    private final int[] order;
    private final int[] millis;
    private final boolean record;

    public ResultsScreen(Game game, int[] order, int[] millis) {
        super(game);
        race = game.race;
        this.order = order;
        this.millis = millis;
        record = !race.assisted && game.profile.offerTime(race.laps, race.player.finishMillis);
        race.autopilot = true;
    }

    public String name() {
        return "results";
    }

    public void keyPressed(int key) {
        if (key == Keys.OPTION && game.isMaster()) {
            game.raceAgain();
        } else if (key == Keys.BACK || key == Canvas.FIRE && !game.isOnline()) {
            game.showMenu(null);
        }
    }

    void drawContent(Graphics g, int width, int height) {
        int row = Math.min(Look.LINE + 1, height / (order.length + 2));
        int top = Math.max(0, height - (order.length + 2) * row - 8);
        drawLogo(g, width, top);
        Look.panel(g, 0, top, width, height - top);
        String title = record ? "Your best race yet!" : "Your best lap " + Look.time(race.bestLapMillis);
        Look.text(g, title, width / 2, top + 2, Graphics.HCENTER, Look.YELLOW);
        for (int i = 0; i < order.length; i++) {
            Car car = race.cars[order[i]];
            int y = top + 4 + (i + 1) * row;
            int color = car.human ? Look.WHITE : Look.PALE;
            if (car == race.player) {
                g.setColor(0x2C4C94);
                g.fillRect(0, y, width, row);
            }
            g.setColor(Look.CAR_COLORS[car.number]);
            g.fillRect(row + 4, y + 3, row - 6, row - 6);
            Look.text(g, String.valueOf(i + 1), 6, y, Graphics.LEFT, color);
            Look.text(g, car.name, 2 * row + 4, y, Graphics.LEFT, color);
            Look.text(g, Look.time(millis[i]), width - 6, y, Graphics.RIGHT, color);
        }
        int foot = height - Look.LINE - 2;
        String again = game.isMaster() ? "Race again" : game.isOnline() ? "Host's turn" : "";
        Look.text(g, again, 4, foot, Graphics.LEFT, Look.PALE);
        Look.text(g, "Menu", width - 4, foot, Graphics.RIGHT, Look.PALE);
    }
}
