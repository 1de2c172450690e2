package softkey.media;

import java.util.Vector;
import javax.microedition.media.Control;
import javax.microedition.media.control.ToneControl;

/** The controls that a player's content allows. */
final class PlayerControls {
    private static final String PACKAGE = "javax.microedition.media.control.";

    private final Vector names = new Vector();
    private final Vector controls = new Vector();
    private final StopTime stopTime;
    private MidiPort midi;

    PlayerControls(final ClipPlayer player, Playback playback) {
        final Tuner tuner = new Tuner(playback);
        stopTime = new StopTime(player, playback);
        if (playback.kind() == Playback.MIDI) {
            midi = new MidiPort(player, playback);
        }
        add("VolumeControl", new Volume(player, playback, midi));
        add("StopTimeControl", stopTime);
        add("MetaDataControl", new MetaData(playback.tags()));
        if (midi != null) {
            Control tempo = tuner.tempoControl();
            add("MIDIControl", midi);
            add("TempoControl", tempo);
            add("RateControl", tempo);
        } else {
            add("RateControl", tuner.rateControl());
        }
        if (playback.kind() != Playback.SAMPLED) {
            add("PitchControl", tuner.pitchControl());
        }
        if (playback.contentType().equals("audio/x-tone-seq")) {
            add("ToneControl", new ToneControl() {
                public void setSequence(byte[] sequence) {
                    player.loadToneSequence(sequence);
                    tuner.apply();
                }
            });
        }
    }

    Control named(String type) {
        int index = names.indexOf(type.startsWith(PACKAGE) ? type.substring(PACKAGE.length()) : type);
        return index < 0 ? extraControl(type) : (Control) controls.elementAt(index);
    }

    Control[] all() {
        Vector distinct = new Vector();
        for (int i = 0; i < controls.size(); i++) {
            if (!distinct.contains(controls.elementAt(i))) {
                distinct.addElement(controls.elementAt(i));
            }
        }
        Control[] all = new Control[distinct.size()];
        distinct.copyInto(all);
        return all;
    }

    void stopTimeReached() {
        stopTime.reached();
    }

    /** Ends the notes that were played through MIDIControl. */
    void silence() {
        if (midi != null) {
            midi.silence();
        }
    }

    /** JSR-234's, which go by their full names. */
    private Control extraControl(String type) {
        return type.equals("javax.microedition.amms.control.PanControl") ? named("VolumeControl") : null;
    }

    private void add(String name, Control control) {
        names.addElement(name);
        controls.addElement(control);
    }
}
