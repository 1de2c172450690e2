package resuming;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Vector;
import javax.microedition.amms.GlobalManager;
import javax.microedition.amms.control.audioeffect.EqualizerControl;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.MIDIControl;
import javax.microedition.media.control.PitchControl;
import javax.microedition.media.control.RateControl;
import javax.microedition.media.control.StopTimeControl;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;

/** Has each kind of sound playing. After the moment, one at a time is turned up, and none is started again. */
class Sounds extends Task implements PlayerListener {
    private static final int TURN = 400;
    private static final int CHURCH_ORGAN = 19;
    private static final int CHANNEL_VOLUME = 7;
    private static final String[] FILES = {"pcm16.wav", "adpcm.wav", "note.mp3", "note.amr", "a440.m4a", "note.mid",
        "note.mmf", "note.ott", "note.imy"};

    private final Vector players = new Vector();

    void perform() throws IOException, MediaException {
        EqualizerControl equalizer = (EqualizerControl) GlobalManager.getControl(EqualizerControl.class.getName());
        equalizer.setBandLevel(-900, 1);
        equalizer.setEnabled(true);
        add(scale());
        MIDIControl organ = holdNote();
        for (int i = 0; i < FILES.length; i++) {
            Player player = Manager.createPlayer(getClass().getResourceAsStream("/" + FILES[i]), null);
            player.setLoopCount(-1);
            add(player);
        }
        Player unreadable = Manager.createPlayer(new ByteArrayInputStream(new byte[9]), "audio/x-unknown");
        unreadable.setLoopCount(6);
        unreadable.addPlayerListener(this);
        unreadable.start();
        Player paused = scale();
        paused.start();
        sleepUntil(MOMENT - 100);
        paused.stop();
        // It ends within the first turn.
        Manager.playTone(57, 200, 50);
        sleepUntil(MOMENT + 10);
        giveTurns();
        say("paused at " + paused.getMediaTime() + ", organ's volume " + organ.getChannelVolume(0));
        say("unreadable " + unreadable.getContentType() + " " + unreadable.getDuration());
    }

    /** Its pitch tells how far it has got. */
    private Player scale() throws IOException, MediaException {
        byte[] sequence = new byte[2 + 2 * 40];
        sequence[0] = ToneControl.VERSION;
        sequence[1] = 1;
        for (int i = 2; i < sequence.length; i += 2) {
            sequence[i] = (byte) (50 + i / 2);
            sequence[i + 1] = 4;
        }
        Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        ((ToneControl) player.getControl("ToneControl")).setSequence(sequence);
        ((RateControl) player.getControl("RateControl")).setRate(150000);
        ((PitchControl) player.getControl("PitchControl")).setPitch(3000);
        ((StopTimeControl) player.getControl("StopTimeControl")).setStopTime(4500000);
        player.addPlayerListener(this);
        return player;
    }

    private MIDIControl holdNote() throws IOException, MediaException {
        Player device = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR);
        add(device);
        MIDIControl control = (MIDIControl) device.getControl("MIDIControl");
        control.setProgram(0, -1, CHURCH_ORGAN);
        control.shortMidiEvent(MIDIControl.CONTROL_CHANGE, CHANNEL_VOLUME, 111);
        control.shortMidiEvent(MIDIControl.NOTE_ON, 69, 120);
        return control;
    }

    private void add(Player player) throws MediaException {
        player.realize();
        setLevel(player, players.isEmpty() ? 80 : 0);
        player.start();
        players.addElement(player);
    }

    private void giveTurns() {
        for (int i = 0; i < players.size(); i++) {
            Player player = (Player) players.elementAt(i);
            if (i > 0) {
                setLevel(player, 100);
            }
            say("hear " + player.getContentType() + " at " + player.getMediaTime() + " of " + player.getDuration());
            sleepUntil(MOMENT + (i + 1) * TURN);
            setLevel(player, 0);
        }
    }

    private static void setLevel(Player player, int level) {
        ((VolumeControl) player.getControl("VolumeControl")).setLevel(level);
    }

    public void playerUpdate(Player player, String event, Object data) {
        if (!event.equals(VOLUME_CHANGED)) {
            say("event " + event + " " + data);
        }
    }
}
