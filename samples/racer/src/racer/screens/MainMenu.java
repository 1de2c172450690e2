package racer.screens;

import racer.Game;
import racer.Profile;
import racer.net.FoundPlayer;
import racer.view.Look;

public final class MainMenu extends ListScreen {
    private static final int SOLO = 0;
    private static final int HOST = 1;
    private static final int JOIN = 2;
    private static final int LAPS = 3;
    private static final int PROTOCOL = 4;
    private static final int SOUND = 5;

    private final Profile profile;
    private final String notice;

    /** The notice may be null. */
    public MainMenu(Game game, String notice) {
        super(game);
        profile = game.profile;
        this.notice = notice;
        announce(notice);
    }

    public String name() {
        return "menu";
    }

    String[] items() {
        return new String[] {"Solo race", "Host a race (Master)", "Join a race (Slave)", "Laps: " + profile.laps,
            "Join by: " + profile.protocolName(), profile.sound ? "Sound: on" : "Sound: off", "Exit"};
    }

    String footer() {
        if (selected == SOLO && notice != null) {
            return notice;
        }
        if (selected == LAPS) {
            return "Best race " + Look.time(profile.bestMillis[profile.laps]);
        }
        return profile.name + ", best lap " + Look.time(profile.bestMillis[0]);
    }

    void choose(int item, int step) {
        if (item == LAPS) {
            profile.laps = (profile.laps - 1 + (step < 0 ? Profile.MAX_LAPS - 1 : 1)) % Profile.MAX_LAPS + 1;
            profile.save();
        } else if (item == PROTOCOL) {
            profile.l2cap = !profile.l2cap;
            profile.save();
        } else if (item == SOUND) {
            profile.sound = !profile.sound;
            profile.save();
        } else if (step == 0) {
            open(item);
        }
    }

    void back() {
        game.show(new NameScreen(game));
    }

    private void open(int item) {
        if (item == SOLO) {
            game.host(new FoundPlayer[0]);
        } else if (item == HOST) {
            game.show(new LobbyScreen(game));
        } else if (item == JOIN) {
            game.join();
        } else {
            game.quit();
        }
    }
}
