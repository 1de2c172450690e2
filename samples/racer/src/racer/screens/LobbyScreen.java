package racer.screens;

import java.io.IOException;
import java.util.Vector;
import racer.Game;
import racer.net.FoundPlayer;
import racer.net.PlayerSearch;
import racer.race.Race;

/** The Master finds the waiting players, and picks who will race. */
final class LobbyScreen extends ListScreen {
    private static final int START = 0;
    private static final int SEARCH_AGAIN = 1;
    private static final int FIRST_PLAYER = 2;

    private PlayerSearch search;
    private boolean reported;

    LobbyScreen(Game game) {
        super(game);
    }

    public String name() {
        return "lobby";
    }

    public void update() {
        if (search == null || search.isFinished() && search.found.isEmpty()) {
            startSearch();
        } else if (search.isFinished() && !reported) {
            reported = true;
            System.out.println("players found: " + search.found.size());
        }
    }

    String[] items() {
        String[] items = new String[FIRST_PLAYER + (search == null ? 0 : search.found.size())];
        items[START] = reported ? "Start the race" : "Searching" + "...".substring(2 - game.race.millis / 400 % 3);
        items[SEARCH_AGAIN] = "Search again";
        for (int i = FIRST_PLAYER; i < items.length; i++) {
            items[i] = (player(i).chosen ? "[x] " : "[  ] ") + player(i).name;
        }
        return items;
    }

    String footer() {
        return reported ? "Fire picks a player" : "Others choose Join";
    }

    void choose(int item, int step) {
        if (item >= FIRST_PLAYER) {
            player(item).chosen = !player(item).chosen;
        } else if (item == SEARCH_AGAIN && reported && step == 0) {
            startSearch();
        } else if (reported && step == 0) {
            start();
        }
    }

    void back() {
        if (search != null) {
            search.cancel();
        }
        super.back();
    }

    private void startSearch() {
        reported = false;
        selected = START;
        try {
            search = new PlayerSearch();
        } catch (IOException unavailable) {
            game.showMenu("Bluetooth is unavailable");
        }
    }

    private void start() {
        Vector chosen = new Vector();
        for (int i = 0; i < search.found.size(); i++) {
            if (player(FIRST_PLAYER + i).chosen) {
                chosen.addElement(player(FIRST_PLAYER + i));
            }
        }
        if (chosen.isEmpty() || chosen.size() >= Race.MAX_CARS) {
            announce("Pick 1 to " + (Race.MAX_CARS - 1) + " players");
            return;
        }
        FoundPlayer[] players = new FoundPlayer[chosen.size()];
        chosen.copyInto(players);
        game.host(players);
    }

    private FoundPlayer player(int item) {
        return (FoundPlayer) search.found.elementAt(item - FIRST_PLAYER);
    }
}
