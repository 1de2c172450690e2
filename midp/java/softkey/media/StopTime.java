package softkey.media;

import javax.microedition.media.Player;
import javax.microedition.media.control.StopTimeControl;

final class StopTime implements StopTimeControl {
    private final Player player;
    private final Playback playback;
    private long stopTime = RESET;

    StopTime(Player player, Playback playback) {
        this.player = player;
        this.playback = playback;
    }

    public void setStopTime(long micros) {
        synchronized (Playback.LOCK) {
            if (player.getState() == Player.STARTED && stopTime != RESET && micros != RESET) {
                throw new IllegalStateException("a stop time is already set");
            }
            stopTime = micros;
            playback.setStopPosition(micros);
        }
    }

    public long getStopTime() {
        playback.update();
        return stopTime;
    }

    void reached() {
        stopTime = RESET;
    }
}
