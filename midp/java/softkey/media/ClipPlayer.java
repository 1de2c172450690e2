package softkey.media;

import java.util.Vector;
import javax.microedition.media.Control;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.TimeBase;

/** The states and events of a Player. Its content is all there from the start, so no transition takes time. */
public final class ClipPlayer implements Player, Playback.Observer {
    private final Playback playback;
    private final Vector listeners = new Vector();
    private PlayerControls controls;
    private int state = UNREALIZED;
    private int loopCount = 1;

    public ClipPlayer(Playback playback) {
        this.playback = playback;
        playback.setObserver(this);
    }

    public static Player toneDevice() {
        Playback playback = new Playback();
        playback.loadTones(new float[0], new int[0]);
        return new ClipPlayer(playback);
    }

    public static Player midiDevice() {
        return new ClipPlayer(Playback.newInstrument());
    }

    public void realize() {
        advanceTo(REALIZED);
    }

    public void prefetch() {
        advanceTo(PREFETCHED);
    }

    public void start() throws MediaException {
        synchronized (Playback.LOCK) {
            advanceTo(PREFETCHED);
            if (state == STARTED) {
                return;
            }
            if (!playback.start()) {
                throw new MediaException("too many sounds are playing");
            }
            state = STARTED;
            postTime(PlayerListener.STARTED, playback.position());
        }
    }

    public void stop() {
        synchronized (Playback.LOCK) {
            if (openState() == STARTED) {
                playback.stop();
                state = PREFETCHED;
                postTime(PlayerListener.STOPPED, playback.position());
            }
        }
    }

    public void deallocate() {
        synchronized (Playback.LOCK) {
            stop();
            state = Math.min(state, REALIZED);
            if (controls != null) {
                controls.silence();
            }
        }
    }

    public void close() {
        synchronized (Playback.LOCK) {
            if (getState() == CLOSED) {
                return;
            }
            state = CLOSED;
            playback.unload();
            if (controls != null) {
                controls.silence();
            }
            post(PlayerListener.CLOSED, null);
        }
    }

    public int getState() {
        playback.update();
        return state;
    }

    public void setTimeBase(TimeBase master) throws MediaException {
        if (realizedState() == STARTED) {
            throw new IllegalStateException("the player is started");
        }
        if (master != null && master != SystemTimeBase.INSTANCE) {
            throw new MediaException("a player follows only the system's time base");
        }
    }

    public TimeBase getTimeBase() {
        realizedState();
        return SystemTimeBase.INSTANCE;
    }

    public long setMediaTime(long micros) {
        synchronized (Playback.LOCK) {
            realizedState();
            long position = Math.max(0, Math.min(micros, playback.length()));
            playback.seek(position);
            return position;
        }
    }

    public long getMediaTime() {
        openState();
        return playback.position();
    }

    public long getDuration() {
        openState();
        return playback.isInstrument() ? TIME_UNKNOWN : playback.length();
    }

    public String getContentType() {
        realizedState();
        return playback.contentType();
    }

    public void setLoopCount(int count) {
        synchronized (Playback.LOCK) {
            if (openState() == STARTED) {
                throw new IllegalStateException("the player is started");
            }
            if (count < Playback.FOR_EVER) {
                throw new IllegalArgumentException("loop count " + count);
            }
            // The specification refuses 0, but shipped games pass it and expect to hear the sound.
            loopCount = count == 0 ? 1 : count;
            playback.setPasses(loopCount);
        }
    }

    public void addPlayerListener(PlayerListener listener) {
        synchronized (Playback.LOCK) {
            openState();
            if (listener != null && !listeners.contains(listener)) {
                listeners.addElement(listener);
            }
        }
    }

    public void removePlayerListener(PlayerListener listener) {
        synchronized (Playback.LOCK) {
            openState();
            listeners.removeElement(listener);
        }
    }

    public Control[] getControls() {
        return controls().all();
    }

    public Control getControl(String type) {
        PlayerControls available = controls();
        if (type == null) {
            throw new IllegalArgumentException("no control type");
        }
        return available.named(type);
    }

    public void passed(int event) {
        if (event == Playback.REACHED_STOP_POSITION) {
            state = PREFETCHED;
            controls.stopTimeReached();
            postTime(PlayerListener.STOPPED_AT_TIME, playback.position());
            return;
        }
        postTime(PlayerListener.END_OF_MEDIA, playback.length());
        if (event == Playback.LOOPED) {
            postTime(PlayerListener.STARTED, 0);
        } else {
            state = PREFETCHED;
        }
    }

    void loadToneSequence(byte[] sequence) {
        synchronized (Playback.LOCK) {
            if (openState() >= PREFETCHED) {
                throw new IllegalStateException("the player is prefetched");
            }
            if (sequence == null) {
                throw new IllegalArgumentException("no sequence");
            }
            playback.loadToneSequence(sequence);
            playback.setPasses(loopCount);
        }
    }

    /** Goes to those who are listening now. */
    void post(final String event, final Object data) {
        for (int i = 0; i < listeners.size(); i++) {
            final PlayerListener listener = (PlayerListener) listeners.elementAt(i);
            MediaThread.post(new Runnable() {
                public void run() {
                    deliver(listener, event, data);
                }
            });
        }
    }

    void deliver(PlayerListener listener, String event, Object data) {
        // A listener answers END_OF_MEDIA by using the player, which would throw once it is closed.
        if (state != CLOSED || event != PlayerListener.END_OF_MEDIA) {
            listener.playerUpdate(this, event, data);
        }
    }

    private void postTime(String event, long micros) {
        post(event, new Long(micros));
    }

    private PlayerControls controls() {
        synchronized (Playback.LOCK) {
            realizedState();
            if (controls == null) {
                controls = new PlayerControls(this, playback);
            }
            return controls;
        }
    }

    private void advanceTo(int target) {
        synchronized (Playback.LOCK) {
            state = Math.max(openState(), target);
        }
    }

    private int openState() {
        if (getState() == CLOSED) {
            throw new IllegalStateException("the player is closed");
        }
        return state;
    }

    private int realizedState() {
        if (openState() == UNREALIZED) {
            throw new IllegalStateException("the player is not realized");
        }
        return state;
    }
}
