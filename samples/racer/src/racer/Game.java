package racer;

import java.io.IOException;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Image;
import racer.net.FoundPlayer;
import racer.net.PlayerAction;
import racer.race.Car;
import racer.race.Race;
import racer.race.Track;
import racer.screens.MainMenu;
import racer.screens.NameScreen;
import racer.screens.RaceScreen;
import racer.screens.ResultsScreen;
import racer.screens.Screen;
import racer.screens.WaitingScreen;
import racer.view.Hud;
import racer.view.Scene;

/** The game's state, and the way from one screen to the next. Whoever uses it holds its lock. */
public final class Game {
    static final String[] COMPUTER_NAMES = {"BYTE", "PIXEL", "TURBO", "NITRO", "DIESEL", "COMET", "SPARK", "VIPER"};

    private static final int ATTRACT_LAPS = 99;
    /** A longer gap between updates is a pause, such as a phone call. */
    private static final int PAUSE_MILLIS = 1000;

    public final Profile profile;
    public final Sounds sounds;
    public final Track track;
    public final Scene scene;
    public final Hud hud;
    public final Image logo;
    /** The attract mode's, behind the menus. */
    public Race race;

    final Racer midlet;
    BluetoothCanvas canvas;
    Screen screen;
    /** Null in the menus. */
    Session session;

    private long lastUpdate;
    private boolean ended;

    Game(Racer midlet) throws IOException {
        this.midlet = midlet;
        profile = new Profile();
        profile.laps = Math.max(1, Math.min(midlet.setting("Racer-Laps", profile.laps), Profile.MAX_LAPS));
        sounds = new Sounds(profile);
        track = new Track();
        scene = new Scene();
        hud = new Hud();
        logo = Image.createImage("/logo.png");
    }

    void begin(BluetoothCanvas newCanvas) {
        canvas = newCanvas;
        lastUpdate = System.currentTimeMillis();
        startAttractMode();
        show(new NameScreen(this));
    }

    void end() {
        ended = true;
        leaveSession();
        sounds.silence();
    }

    void update(long now, boolean visible) {
        if (ended) {
            return;
        }
        // Other phones will not wait, but a race on this one alone can.
        boolean paused = !visible || screen.isPaused() || now - lastUpdate > PAUSE_MILLIS;
        if (paused && !isOnline()) {
            race.startTime += now - lastUpdate;
        }
        lastUpdate = now;
        race.advance(now);
        if (session != null) {
            session.update(now);
        }
        screen.update();
        if (!visible) {
            sounds.silence();
        } else if (screen instanceof RaceScreen) {
            sounds.follow(race, paused);
        } else {
            sounds.playTheme();
        }
    }

    public void show(Screen next) {
        screen = next;
        System.out.println("screen: " + next.name());
    }

    /** Leaves any race. The notice may be null. */
    public void showMenu(String notice) {
        leaveSession();
        if (race.player != null) {
            startAttractMode();
        }
        if (notice != null) {
            System.out.println(notice);
        }
        show(new MainMenu(this, notice));
    }

    /** Shows one of the system's screens, or with null the game again. */
    public void display(Displayable system) {
        Display.getDisplay(midlet).setCurrent(system == null ? canvas : system);
    }

    /** As the Master. With nobody else, it is a solo race. */
    public void host(FoundPlayer[] players) {
        session = new Master(this, players);
        show(new WaitingScreen(this));
    }

    /** As a Slave. */
    public void join() {
        session = new Slave(this);
        show(new WaitingScreen(this));
    }

    /** Lines that say what the race is waiting for. */
    public String[] status() {
        return session.status();
    }

    public boolean isMaster() {
        return session instanceof Master;
    }

    /** As the Master, with the same players. */
    public void raceAgain() {
        ((Master) session).raceAgain();
    }

    public boolean isOnline() {
        return session != null && session.isOnline();
    }

    public void quit() {
        midlet.quit();
    }

    void startRace(String[] names, int people, int playerNumber, int laps, long startTime) {
        race = new Race(track, names, people, playerNumber, laps, session);
        race.startTime = startTime;
        race.tracing = midlet.setting("Racer-Trace", 0) != 0;
        race.advance(System.currentTimeMillis());
        show(new RaceScreen(this));
    }

    void playerLeft(int car) {
        race.cars[car].gone = true;
        String notice = race.cars[car].name + " has left";
        System.out.println(notice);
        screen.announce(notice);
    }

    void showResults(int[] order, int[] millis) {
        StringBuffer declared = new StringBuffer("results:");
        StringBuffer seen = new StringBuffer("seen here:");
        Car[] standings = race.standings();
        for (int i = 0; i < order.length; i++) {
            declared.append(' ').append(race.cars[order[i]].name).append('=').append(millis[i]);
            seen.append(' ').append(standings[i].name).append('=').append(standings[i].finishMillis);
        }
        System.out.println(declared);
        System.out.println(seen);
        System.out.println("short reads: " + session.shortReads());
        show(new ResultsScreen(this, order, millis));
    }

    /** The results stay up after the Master has gone; anything else ends. */
    void masterLost(String notice) {
        if (screen instanceof ResultsScreen) {
            leaveSession();
            screen.announce(notice);
        } else {
            showMenu(notice);
        }
    }

    private void leaveSession() {
        if (session != null) {
            session.close();
            session = null;
        }
    }

    private void startAttractMode() {
        race = new Race(track, COMPUTER_NAMES, 0, Race.NO_PLAYER, ATTRACT_LAPS, new Race.Listener() {
            public void publish(PlayerAction message) {
                // Nobody else is watching.
            }
        });
        race.startTime = System.currentTimeMillis();
        race.advance(race.startTime);
    }
}
