package racer;

import java.util.Hashtable;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.control.VolumeControl;
import racer.race.Car;
import racer.race.Race;

/** One loop at a time, the theme or a note of the engine, with beeps and bumps over it. */
public final class Sounds {
    private static final int ENGINE_NOTES = 12;
    private static final float GEAR_SPEED = 15;
    private static final float LOUD_JOLT = 2.5f;

    private final Profile profile;
    private final Hashtable players = new Hashtable();
    private final String[] engineNotes = new String[ENGINE_NOTES];
    private String looping;
    private int lastSecond;
    private int lastLap;
    private boolean jolted;

    Sounds(Profile profile) {
        this.profile = profile;
        for (int i = 0; i < ENGINE_NOTES; i++) {
            engineNotes[i] = "/engine" + i + ".wav";
        }
    }

    public void click() {
        beep(84, 30);
    }

    void playTheme() {
        loop("/theme.mid");
    }

    void silence() {
        loop(null);
    }

    void follow(Race race, boolean paused) {
        Car car = race.player;
        // The note climbs through each gear, and drops a little at the change.
        float speed = Math.abs(car.speed);
        int gear = Math.min((int) (speed / GEAR_SPEED), 2);
        int note = (int) (gear * 2.4f + (speed - gear * GEAR_SPEED) * 0.3f);
        loop(paused ? null : engineNotes[Math.min(note, ENGINE_NOTES - 1)]);

        int second = (race.millis + 10000) / 1000 - 10;
        if (second != lastSecond && second >= -3 && second <= 0) {
            beep(second == 0 ? 81 : 69, second == 0 ? 600 : 200);
        }
        if (race.lap > lastLap) {
            beep(88, 250);
        }
        if (car.jolt > LOUD_JOLT && !jolted) {
            start("/bump.wav", 1, 70);
        }
        lastSecond = second;
        lastLap = race.lap;
        jolted = car.jolt > LOUD_JOLT;
    }

    private void loop(String resource) {
        String wanted = profile.sound ? resource : null;
        if (wanted == looping) {
            return;
        }
        Player old = looping == null ? null : (Player) players.get(looping);
        looping = wanted;
        try {
            if (old != null) {
                old.stop();
            }
        } catch (MediaException stuck) {
            old.close();
        }
        if (wanted != null) {
            start(wanted, -1, wanted.endsWith(".mid") ? 50 : 25);
        }
    }

    private void start(String resource, int loops, int level) {
        if (!profile.sound) {
            return;
        }
        try {
            Player player = (Player) players.get(resource);
            if (player == null) {
                String type = resource.endsWith(".mid") ? "audio/midi" : "audio/x-wav";
                player = Manager.createPlayer(getClass().getResourceAsStream(resource), type);
                players.put(resource, player);
                player.realize();
                player.setLoopCount(loops);
                VolumeControl volume = (VolumeControl) player.getControl("VolumeControl");
                if (volume != null) {
                    volume.setLevel(level);
                }
            }
            player.start();
        } catch (Exception unplayable) {
            giveUp(unplayable);
        }
    }

    private void beep(int note, int millis) {
        try {
            if (profile.sound) {
                Manager.playTone(note, millis, 60);
            }
        } catch (MediaException unplayable) {
            giveUp(unplayable);
        }
    }

    /** The race matters more than its sound. The menu can turn it on again. */
    private void giveUp(Exception cause) {
        System.out.println("sound is off: " + cause);
        profile.sound = false;
    }
}
