package javax.microedition.media.control;

public interface TempoControl extends RateControl {
    int getTempo();

    int setTempo(int milliBeatsPerMinute);
}
