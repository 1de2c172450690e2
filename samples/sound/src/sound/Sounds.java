package sound;

import com.nokia.mid.sound.Sound;
import com.nokia.mid.sound.SoundListener;
import com.samsung.util.AudioClip;
import com.siemens.mp.game.MelodyComposer;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.MIDIControl;
import javax.microedition.media.control.RateControl;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;

/** Plays one entry of the board. */
final class Sounds implements PlayerListener, SoundListener {
    interface Reporter {
        void report(int sound, String text);
    }

    private static final String[] FILES = {
        "/note.mid", "/pcm16.wav", "/pcm8.wav", "/adpcm.wav", "/note.mp3", "/note.amr", "/note.imy", "/note.mmf"};

    /** The files, then what play() does by name. */
    static final String[] NAMES = {"MIDI", "WAV, 16-bit", "WAV, 8-bit", "WAV, ADPCM", "MP3", "AMR", "iMelody", "SMAF",
        "Tone", "Tone sequence", "Live MIDI", "Nokia ringtone", "Siemens melody", "Samsung clip",
        "Two at once", "Half volume", "Looped", "From halfway", "Double rate"};

    private final int index;
    private final Reporter reporter;
    private final long began = System.currentTimeMillis();

    Sounds(int index, Reporter reporter) {
        this.index = index;
        this.reporter = reporter;
    }

    void play() {
        try {
            reporter.report(index, "played");
            if (index < FILES.length) {
                open(FILES[index]).start();
            } else {
                playByName(NAMES[index]);
            }
        } catch (Exception fault) {
            reporter.report(index, "failed");
            fault.printStackTrace();
        }
    }

    public void playerUpdate(Player player, String event, Object data) {
        if (event == END_OF_MEDIA && player.getState() != Player.STARTED) {
            player.close();
            ended();
        }
    }

    public void soundStateChanged(Sound sound, int state) {
        if (state == Sound.SOUND_STOPPED) {
            ended();
        }
    }

    private void ended() {
        long hundredths = (System.currentTimeMillis() - began + 25) / 50 * 5;
        reporter.report(index, hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10 + " s");
    }

    private void playByName(String name) throws Exception {
        if (name.equals("Tone")) {
            Manager.playTone(ToneControl.C4 + 12, 500, 100);
        } else if (name.equals("Tone sequence")) {
            Player player = prepare(Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR));
            byte[] quarterNote = {ToneControl.VERSION, 1, ToneControl.C4 + 14, 16};
            ((ToneControl) player.getControl("ToneControl")).setSequence(quarterNote);
            player.start();
        } else if (name.equals("Live MIDI")) {
            playLiveNote();
        } else if (name.equals("Nokia ringtone")) {
            InputStream in = getClass().getResourceAsStream("/note.ott");
            byte[] data = new byte[in.available()];
            in.read(data);
            Sound sound = new Sound(data, Sound.FORMAT_TONE);
            sound.setSoundListener(this);
            sound.play(1);
        } else if (name.equals("Siemens melody")) {
            int[] notes = {MelodyComposer.TONE_A1, MelodyComposer.TONELENGTH_1_4};
            new MelodyComposer(notes, 120).getMelody().play();
        } else if (name.equals("Samsung clip")) {
            new AudioClip(AudioClip.TYPE_MMF, "/note.mmf").play(1, 5);
        } else {
            playAltered(name);
        }
    }

    private void playAltered(String name) throws IOException, MediaException {
        Player player = open("/pcm16.wav");
        if (name.equals("Two at once")) {
            Manager.createPlayer(getClass().getResourceAsStream("/adpcm.wav"), "audio/x-wav").start();
        } else if (name.equals("Half volume")) {
            ((VolumeControl) player.getControl("VolumeControl")).setLevel(50);
        } else if (name.equals("Looped")) {
            player.setLoopCount(2);
        } else if (name.equals("From halfway")) {
            player.setMediaTime(player.getDuration() / 2);
        } else {
            ((RateControl) player.getControl("RateControl")).setRate(200000);
        }
        player.start();
    }

    private static void playLiveNote() throws IOException, MediaException, InterruptedException {
        Player player = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR);
        player.prefetch();
        MIDIControl midi = (MIDIControl) player.getControl("MIDIControl");
        midi.setProgram(0, -1, 79);
        midi.shortMidiEvent(MIDIControl.NOTE_ON, 77, 127);
        Thread.sleep(500);
        player.close();
    }

    private Player open(String resource) throws IOException, MediaException {
        return prepare(Manager.createPlayer(getClass().getResourceAsStream(resource), null));
    }

    private Player prepare(Player player) throws MediaException {
        player.addPlayerListener(this);
        player.realize();
        return player;
    }
}
