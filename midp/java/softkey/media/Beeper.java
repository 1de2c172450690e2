package softkey.media;

/** Single tones that nobody holds on to. A few can sound together; one more replaces the oldest. */
public final class Beeper {
    private static final Playback[] voices = new Playback[4];
    private static int next;

    private Beeper() {
    }

    public static synchronized void beep(float hertz, int millis, int level) {
        if (voices[next] == null) {
            voices[next] = new Playback();
        }
        Playback voice = voices[next];
        next = (next + 1) % voices.length;
        voice.loadTones(new float[] {hertz}, new int[] {millis});
        voice.setLevel(level);
        voice.start();
    }
}
