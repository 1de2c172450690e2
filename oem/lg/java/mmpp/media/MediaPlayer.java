package mmpp.media;

import java.io.IOException;
import softkey.media.Playback;
import softkey.media.Sources;
import softkey.util.Ranges;

/** LG's player. Games also look for this class to learn that the soft keys are LG's. */
public class MediaPlayer {
    /** The manual gives no scale. Games pass "0" to "5", as in the phone's own menu. */
    private static final int MAX_VOLUME = 5;

    private final Playback playback = new Playback();
    private int volume = MAX_VOLUME;
    private boolean loaded;
    private boolean loops;
    private boolean paused;

    public MediaPlayer() {
    }

    public void setMediaLocation(String location) throws IOException {
        load(Sources.read(location));
    }

    public void setMediaSource(byte[] buffer) {
        load(buffer);
    }

    public void setMediaSource(byte[] buffer, int offset, int length) {
        Ranges.check(buffer.length, offset, length);
        byte[] part = new byte[length];
        System.arraycopy(buffer, offset, part, 0, length);
        load(part);
    }

    public boolean isPlayBackLoop() {
        return loops;
    }

    public void setPlayBackLoop(boolean loop) {
        loops = loop;
    }

    public String getVolumeLevel() {
        return Integer.toString(volume);
    }

    public void setVolumeLevel(String level) {
        volume = Math.max(0, Math.min(Integer.parseInt(level.trim()), MAX_VOLUME));
        playback.setLevel(volume * 100 / MAX_VOLUME);
    }

    public void start() {
        paused = false;
        if (loaded) {
            playback.restart(loops ? Playback.FOR_EVER : 1);
        }
    }

    public void stop() {
        paused = false;
        playback.stop();
    }

    public void pause() {
        playback.update();
        paused |= playback.isRunning();
        playback.stop();
    }

    public void resume() {
        if (paused) {
            paused = false;
            playback.start();
        }
    }

    private void load(byte[] data) {
        playback.stop();
        playback.load(data, "");
        paused = false;
        loaded = true;
    }
}
