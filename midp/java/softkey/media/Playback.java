package softkey.media;

import softkey.vm.Machine;

/** One sound and its place on the virtual clock. Every sound API is built on this. Times are in microseconds. */
public final class Playback {
    /** Guards the state of everything that plays. A game cannot take it, and its listeners run without it. */
    public static final Object LOCK = new Object();

    public static final int FOR_EVER = -1;

    // Events.
    public static final int LOOPED = 1;
    public static final int ENDED = 2;
    public static final int REACHED_STOP_POSITION = 3;

    // Kinds of content.
    static final int SAMPLED = 0;
    static final int MIDI = 2;

    public interface Observer {
        /** Called with LOCK held. */
        void passed(int event);
    }

    private static final int BYTES_SHOWN = 12;

    private static String lastFault;

    private int nativeHandle;
    private Observer observer;
    private boolean instrument;

    public Playback() {
        create();
    }

    /** One with an endless, empty score, on which send() plays. */
    static Playback newInstrument() {
        Playback playback = new Playback();
        playback.loadEndlessScore();
        playback.instrument = true;
        return playback;
    }

    boolean isInstrument() {
        return instrument;
    }

    public void setObserver(Observer observer) {
        this.observer = observer;
    }

    /** Goes by the content. If that cannot be played, says so in the log, loads a short silence and returns false. */
    public boolean load(byte[] data, String declaredType) {
        String fault = loadAnything(data, declaredType);
        if (fault != null && !fault.equals(lastFault)) {
            lastFault = fault;
            Machine.log(Machine.UNIMPLEMENTED, "media", "a sound cannot be played: " + fault + describe(data));
        }
        return fault == null;
    }

    /** Goes on from where it is, or from the beginning if that is the end. False if too many sounds are playing. */
    public boolean start() {
        MediaThread.ensureRunning();
        return begin();
    }

    public boolean restart(int passes) {
        stop();
        seek(0);
        setPasses(passes);
        return start();
    }

    /** Tells the observer all that the clock has brought about. Call it before relying on the observer's state. */
    public void update() {
        synchronized (LOCK) {
            for (int event = poll(); event != 0; event = poll()) {
                if (observer != null) {
                    observer.passed(event);
                }
            }
        }
    }

    private static String describe(byte[] data) {
        StringBuffer text = new StringBuffer(" (").append(data.length).append(" bytes");
        for (int i = 0; i < Math.min(data.length, BYTES_SHOWN); i++) {
            text.append(i == 0 ? ": " : " ").append(Integer.toHexString(0x100 | data[i] & 0xFF).substring(1));
        }
        return text.append(')').toString();
    }

    public static native float frequencyOf(int midiNote);

    /** A frequency of zero is a rest. */
    public native void loadTones(float[] hertz, int[] millis);

    public native void unload();

    public native boolean isRunning();

    public native void stop();

    public native void seek(long position);

    public native void setPasses(int passes);

    public native void setLevel(int percent);

    native void loadToneSequence(byte[] sequence);

    native String contentType();

    native int kind();

    /** Where it now is in the tune. */
    native int milliTempo();

    native long length();

    /** Keys and values, in turn. */
    native String[] tags();

    native long position();

    native void setStopPosition(long position);

    native void setTuning(int milliPercent, int semitones);

    native void setPan(int pan);

    /** For all the phone's sound. The three levels are in millibels. */
    static native void setOutputEffects(int percent, int bass, int middle, int treble);

    native void send(int status, int first, int second);

    /** The value that send() last gave a controller. */
    native int controller(int channel, int number, int otherwise);

    private native void create();

    private native void loadEndlessScore();

    /** Returns why the data cannot be played, or null. */
    private native String loadAnything(byte[] data, String declaredType);

    private native boolean begin();

    private native int poll();
}
