package javax.microedition.lcdui;

import javax.microedition.midlet.MIDlet;
import softkey.lcdui.EventThread;
import softkey.lcdui.Phone;

public class Display {
    public static final int LIST_ELEMENT = 1;
    public static final int CHOICE_GROUP_ELEMENT = 2;
    public static final int ALERT = 3;
    public static final int COLOR_BACKGROUND = 0;
    public static final int COLOR_FOREGROUND = 1;
    public static final int COLOR_HIGHLIGHTED_BACKGROUND = 2;
    public static final int COLOR_HIGHLIGHTED_FOREGROUND = 3;
    public static final int COLOR_BORDER = 4;
    public static final int COLOR_HIGHLIGHTED_BORDER = 5;

    private static final int[] COLORS = {
        Theme.PAPER, Theme.INK, Theme.ACCENT, Theme.WHITE, Theme.BORDER, Theme.ACCENT,
    };
    /** A phone runs one MIDlet. */
    private static final Display INSTANCE = new Display();

    private Display() {
        Window.install();
    }

    public static Display getDisplay(MIDlet midlet) {
        if (midlet == null) {
            throw new NullPointerException("midlet");
        }
        return INSTANCE;
    }

    /** What was last asked for, even before it is shown: games read it straight after setCurrent. */
    public Displayable getCurrent() {
        return Window.requested;
    }

    public void setCurrent(Displayable next) {
        if (next instanceof Alert) {
            // The specification forbids one Alert on top of another, but games do it; the first one's successor stands.
            Displayable previous = Window.requested;
            ((Alert) next).successor = previous instanceof Alert ? ((Alert) previous).successor : previous;
        }
        if (next != null) {
            Window.request(next);
        }
    }

    public void setCurrent(Alert alert, Displayable next) {
        if (alert == null || next == null) {
            throw new NullPointerException();
        }
        if (next instanceof Alert) {
            throw new IllegalArgumentException("an Alert cannot follow an Alert");
        }
        alert.successor = next;
        Window.request(alert);
    }

    public void setCurrentItem(Item item) {
        Screen owner = item.owner;
        if (!(owner instanceof Form)) {
            throw new IllegalStateException("the item is not in a Form");
        }
        owner.page.seek(item);
        Window.request(owner);
    }

    public void callSerially(Runnable task) {
        if (task == null) {
            throw new NullPointerException("task");
        }
        EventThread.post(task);
    }

    public boolean isColor() {
        return true;
    }

    public int numColors() {
        return 1 << 24;
    }

    public int numAlphaLevels() {
        return 256;
    }

    public int getColor(int specifier) {
        if (specifier < 0 || specifier >= COLORS.length) {
            throw new IllegalArgumentException("no such colour: " + specifier);
        }
        return COLORS[specifier];
    }

    public int getBorderStyle(boolean highlighted) {
        return Graphics.SOLID;
    }

    public int getBestImageWidth(int imageType) {
        return bestImageSide(imageType);
    }

    public int getBestImageHeight(int imageType) {
        return bestImageSide(imageType);
    }

    /** The backlight is not the game's to control. */
    public boolean flashBacklight(int duration) {
        checkDuration(duration);
        return false;
    }

    public boolean vibrate(int duration) {
        checkDuration(duration);
        if (Window.foreground) {
            Phone.vibrate(duration);
        }
        return Window.foreground;
    }

    static int colorOf(int specifier) {
        return INSTANCE.getColor(specifier);
    }

    private static int bestImageSide(int imageType) {
        if (imageType < LIST_ELEMENT || imageType > ALERT) {
            throw new IllegalArgumentException("no such image type: " + imageType);
        }
        return imageType == ALERT ? Theme.BADGE : Theme.LINE;
    }

    private static void checkDuration(int duration) {
        if (duration < 0) {
            throw new IllegalArgumentException("negative duration");
        }
    }
}
