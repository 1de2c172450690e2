package racer.screens;

import racer.Game;

/** While phones connect and compare their clocks. */
public final class WaitingScreen extends ListScreen {
    public WaitingScreen(Game game) {
        super(game);
        selected = NO_SELECTION;
    }

    public String name() {
        return "waiting";
    }

    String[] items() {
        return game.status();
    }

    String footer() {
        return "# cancels";
    }

    void choose(int item, int step) {
        // Its lines only inform.
    }
}
