package javax.microedition.media.control;

import javax.microedition.media.Control;

public interface FramePositioningControl extends Control {
    long mapFrameToTime(int frame);

    int mapTimeToFrame(long micros);

    int seek(int position);

    int skip(int frames);
}
