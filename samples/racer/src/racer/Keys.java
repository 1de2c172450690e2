package racer;

import javax.microedition.lcdui.Canvas;

/** What a key means: one of Canvas's game actions, or one of these. */
public final class Keys {
    /** The left soft key, or star. */
    public static final int OPTION = -1;
    /** The right soft key, or hash. */
    public static final int BACK = -2;
    /** Zero. */
    public static final int AUTOPILOT = -3;

    private Keys() {
    }

    static int meaningOf(Canvas canvas, int code) {
        // MIDP gives soft keys no codes, and on some handsets these are arrows.
        int action = code == Canvas.KEY_STAR || code == Canvas.KEY_POUND ? 0 : gameAction(canvas, code);
        if (action != 0) {
            return action;
        }
        if (code == Canvas.KEY_STAR || code == -6 || code == -21 || code == -1) {
            return OPTION;
        }
        if (code == Canvas.KEY_POUND || code == -7 || code == -22 || code == -4) {
            return BACK;
        }
        return code == Canvas.KEY_NUM0 ? AUTOPILOT : 0;
    }

    private static int gameAction(Canvas canvas, int code) {
        try {
            return canvas.getGameAction(code);
        } catch (IllegalArgumentException unknownKey) {
            return 0;
        }
    }
}
