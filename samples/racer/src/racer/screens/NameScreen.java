package racer.screens;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import racer.Game;
import racer.Keys;
import racer.Profile;
import racer.view.Look;

/** The arrows dial a name letter by letter, or the left soft key opens the phone's own text entry. */
public final class NameScreen extends Screen implements CommandListener {
    private final StringBuffer letters;
    private int cursor;

    public NameScreen(Game game) {
        super(game);
        letters = new StringBuffer(game.profile.name);
        while (letters.length() < Profile.MAX_NAME) {
            letters.append(' ');
        }
    }

    public String name() {
        return "name";
    }

    public void keyPressed(int key) {
        if (key == Canvas.UP || key == Canvas.DOWN) {
            int count = Profile.ALPHABET.length();
            int next = Profile.ALPHABET.indexOf(letters.charAt(cursor)) + (key == Canvas.UP ? count - 1 : 1);
            letters.setCharAt(cursor, Profile.ALPHABET.charAt(next % count));
        } else if (key == Canvas.LEFT || key == Canvas.RIGHT) {
            cursor = (cursor + (key == Canvas.LEFT ? Profile.MAX_NAME - 1 : 1)) % Profile.MAX_NAME;
        } else if (key == Canvas.FIRE || key == Keys.BACK) {
            accept(letters.toString());
        } else if (key == Keys.OPTION) {
            TextBox box = new TextBox("Your name", "", Profile.MAX_NAME, TextField.ANY);
            box.addCommand(new Command("OK", Command.OK, 1));
            box.setCommandListener(this);
            game.display(box);
        }
        game.sounds.click();
    }

    public void commandAction(Command command, Displayable box) {
        String typed = ((TextBox) box).getString();
        synchronized (game) {
            if (typed.length() > 0) {
                accept(typed);
            }
            game.display(null);
        }
    }

    void drawContent(Graphics g, int width, int height) {
        int cell = Math.min(Look.LINE + 6, width / Profile.MAX_NAME);
        int top = height - 3 * Look.LINE - 22;
        int left = (width - cell * Profile.MAX_NAME) / 2;
        int y = top + Look.LINE + 8;
        drawLogo(g, width, top);
        Look.panel(g, 0, top, width, height - top);
        Look.text(g, "Your name", width / 2, top + 4, Graphics.HCENTER, Look.YELLOW);
        for (int i = 0; i < Profile.MAX_NAME; i++) {
            g.setColor(i == cursor ? Look.RED : 0x2C3C64);
            g.fillRect(left + i * cell + 1, y, cell - 2, Look.LINE + 6);
            Look.text(g, String.valueOf(letters.charAt(i)), left + i * cell + cell / 2, y + 3, Graphics.HCENTER,
                    Look.WHITE);
        }
        int foot = height - Look.LINE - 3;
        Look.text(g, "Type", 4, foot, Graphics.LEFT, Look.PALE);
        Look.text(g, "Fire: OK", width / 2, foot, Graphics.HCENTER, Look.PALE);
    }

    private void accept(String name) {
        game.profile.name = Profile.tidyName(name);
        game.profile.save();
        int best = game.profile.bestMillis[0];
        System.out.println("player " + game.profile.name + (best == 0 ? ", no lap yet" : ", best " + Look.time(best)));
        game.showMenu(null);
    }
}
