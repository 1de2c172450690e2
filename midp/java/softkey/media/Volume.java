package softkey.media;

import javax.microedition.amms.control.PanControl;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.VolumeControl;
import softkey.util.Ranges;

final class Volume implements VolumeControl, PanControl {
    private final ClipPlayer player;
    private final Playback playback;
    private final MidiPort midi;
    private int level = 100;
    private boolean muted;
    private int pan;

    /** The port may be null. */
    Volume(ClipPlayer player, Playback playback, MidiPort midi) {
        this.player = player;
        this.playback = playback;
        this.midi = midi;
    }

    public int getLevel() {
        return level;
    }

    public int setLevel(int wanted) {
        change(Math.max(0, Math.min(wanted, 100)), muted);
        return level;
    }

    public boolean isMuted() {
        return muted;
    }

    public void setMute(boolean mute) {
        change(level, mute);
    }

    public int getPan() {
        return pan;
    }

    public int setPan(int wanted) {
        synchronized (Playback.LOCK) {
            pan = Ranges.clamp(wanted, -100, 100);
            playback.update();
            playback.setPan(pan);
            return pan;
        }
    }

    private void change(int newLevel, boolean mute) {
        synchronized (Playback.LOCK) {
            if (newLevel == level && mute == muted) {
                return;
            }
            level = newLevel;
            muted = mute;
            playback.update();
            playback.setLevel(muted ? 0 : level);
            if (midi != null) {
                midi.setLevel(muted ? 0 : level);
            }
            player.post(PlayerListener.VOLUME_CHANGED, this);
        }
    }
}
