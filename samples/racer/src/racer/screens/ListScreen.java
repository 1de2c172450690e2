package racer.screens;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import racer.Game;
import racer.Keys;
import racer.view.Look;

/** A list at the foot of the screen, under the logo and above a line of explanation. */
abstract class ListScreen extends Screen {
    static final int NO_SELECTION = -1;

    int selected;

    ListScreen(Game game) {
        super(game);
    }

    abstract String[] items();

    abstract String footer();

    /** `step` is 0 for FIRE, and -1 or 1 for left or right. */
    abstract void choose(int item, int step);

    void back() {
        game.showMenu(null);
    }

    public void keyPressed(int key) {
        if (key == Keys.BACK) {
            back();
        } else if (selected == NO_SELECTION) {
            return;
        } else if (key == Canvas.UP || key == Canvas.DOWN) {
            int count = items().length;
            selected = (selected + (key == Canvas.UP ? count - 1 : 1)) % count;
        } else if (key == Canvas.LEFT || key == Canvas.RIGHT) {
            choose(selected, key == Canvas.LEFT ? -1 : 1);
        } else if (key == Canvas.FIRE || key == Keys.OPTION) {
            choose(selected, 0);
        }
        game.sounds.click();
    }

    void drawContent(Graphics g, int width, int height) {
        String[] items = items();
        int row = Look.LINE + 1;
        int shown = Math.min(items.length, height / row - 2);
        int first = Math.max(0, selected + 1 - shown);
        int top = height - (shown + 1) * row - 8;
        drawLogo(g, width, top);
        Look.panel(g, 0, top, width, height - top);
        for (int i = 0; i < shown; i++) {
            if (first + i == selected) {
                g.setColor(Look.RED);
                g.fillRect(0, top + 3 + i * row, width, row);
            }
            Look.text(g, items[first + i], width / 2, top + 3 + i * row, Graphics.HCENTER, Look.WHITE);
        }
        Look.text(g, footer(), width / 2, height - row - 2, Graphics.HCENTER, Look.PALE);
    }
}
