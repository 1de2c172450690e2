package javax.microedition.lcdui;

import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;

public class AlertType {
    public static final AlertType INFO = new AlertType("i", Theme.ACCENT, 76);
    public static final AlertType WARNING = new AlertType("!", 0xD98200, 69);
    public static final AlertType ERROR = new AlertType("\u00D7", 0xCF2E2E, 57);
    public static final AlertType ALARM = new AlertType("!", 0x8A3FD1, 88);
    public static final AlertType CONFIRMATION = new AlertType("\u2713", 0x1F9149, 81);

    private static final int TONE_MILLIS = 150;
    private static final int TONE_VOLUME = 60;

    /** Null in a game's own subclass, which has neither a badge nor a sound. */
    final String badgeSymbol;
    final int badgeColor;
    private final int toneNote;

    protected AlertType() {
        this(null, 0, 0);
    }

    private AlertType(String symbol, int color, int note) {
        badgeSymbol = symbol;
        badgeColor = color;
        toneNote = note;
    }

    public boolean playSound(Display display) {
        if (display == null) {
            throw new NullPointerException("display");
        }
        if (badgeSymbol == null) {
            return false;
        }
        try {
            Manager.playTone(toneNote, TONE_MILLIS, TONE_VOLUME);
            return true;
        } catch (MediaException noSound) {
            return false;
        }
    }
}
