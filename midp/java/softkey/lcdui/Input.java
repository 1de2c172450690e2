package softkey.lcdui;

/** The kinds of input event, and the keys whatever codes the handset gives them. Keys 0 to 9 are the digits. */
public final class Input {
    public static final int KEY_DOWN = 0;
    public static final int KEY_UP = 1;
    public static final int KEY_REPEAT = 2;
    public static final int POINTER_PRESS = 3;
    public static final int POINTER_DRAG = 4;
    public static final int POINTER_RELEASE = 5;
    public static final int CHARACTER = 6;
    public static final int HIDE = 7;
    public static final int SHOW = 8;

    public static final int STAR = 10;
    public static final int POUND = 11;
    public static final int UP = 12;
    public static final int DOWN = 13;
    public static final int LEFT = 14;
    public static final int RIGHT = 15;
    public static final int FIRE = 16;
    public static final int SOFT1 = 17;
    public static final int SOFT2 = 18;
    public static final int CLEAR = 19;

    private Input() {
    }
}
