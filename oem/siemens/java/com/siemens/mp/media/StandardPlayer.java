package com.siemens.mp.media;

import com.siemens.mp.media.control.ToneControl;
import com.siemens.mp.media.control.VolumeControl;
import java.util.Hashtable;
import softkey.media.ClipPlayer;

/** A standard player behind Siemens's interfaces. */
final class StandardPlayer implements Player {
    private final ClipPlayer player;
    /** From each of the game's listeners to the one that stands for it. */
    private final Hashtable relays = new Hashtable();
    private final Control volume = new Volume();
    private final Control tone = new Tone();

    StandardPlayer(javax.microedition.media.Player player) {
        this.player = (ClipPlayer) player;
    }

    public void realize() {
        player.realize();
    }

    public void prefetch() {
        player.prefetch();
    }

    public void start() throws MediaException {
        try {
            player.start();
        } catch (javax.microedition.media.MediaException refusal) {
            throw new MediaException(refusal.getMessage());
        }
    }

    public void stop() {
        player.stop();
    }

    public void deallocate() {
        player.deallocate();
    }

    public void close() {
        player.close();
    }

    public int getState() {
        return player.getState();
    }

    public String getContentType() {
        return player.getContentType();
    }

    public long getDuration() {
        return player.getDuration();
    }

    public long getMediaTime() {
        return player.getMediaTime();
    }

    public long setMediaTime(long micros) {
        return player.setMediaTime(micros);
    }

    public void setLoopCount(int count) {
        player.setLoopCount(count);
    }

    public TimeBase getTimeBase() {
        return Manager.getSystemTimeBase();
    }

    public void setTimeBase(TimeBase master) throws MediaException {
        if (master != null && master != getTimeBase()) {
            throw new MediaException("a player follows only the system's time base");
        }
    }

    public void addPlayerListener(final PlayerListener listener) {
        if (listener == null || relays.containsKey(listener)) {
            return;
        }
        javax.microedition.media.PlayerListener relay = new javax.microedition.media.PlayerListener() {
            public void playerUpdate(javax.microedition.media.Player source, String event, Object data) {
                listener.playerUpdate(StandardPlayer.this, event, event == VOLUME_CHANGED ? volume : data);
            }
        };
        player.addPlayerListener(relay);
        relays.put(listener, relay);
    }

    public void removePlayerListener(PlayerListener listener) {
        if (listener != null) {
            player.removePlayerListener((javax.microedition.media.PlayerListener) relays.remove(listener));
        }
    }

    public Control[] getControls() {
        return player.getControl("ToneControl") == null ? new Control[] {volume} : new Control[] {volume, tone};
    }

    public Control getControl(String type) {
        Object standard = player.getControl(type == null ? null : type.substring(type.lastIndexOf('.') + 1));
        if (standard instanceof javax.microedition.media.control.VolumeControl) {
            return volume;
        }
        return standard instanceof javax.microedition.media.control.ToneControl ? tone : null;
    }

    private final class Volume implements VolumeControl {
        public int getLevel() {
            return standard().getLevel();
        }

        public int setLevel(int level) {
            return standard().setLevel(level);
        }

        public boolean isMuted() {
            return standard().isMuted();
        }

        public void setMute(boolean mute) {
            standard().setMute(mute);
        }

        private javax.microedition.media.control.VolumeControl standard() {
            return (javax.microedition.media.control.VolumeControl) player.getControl("VolumeControl");
        }
    }

    private final class Tone implements ToneControl {
        public void setSequence(byte[] sequence) {
            ((javax.microedition.media.control.ToneControl) player.getControl("ToneControl")).setSequence(sequence);
        }
    }
}
