package softkey.nokia;

import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Font;
import softkey.vm.Machine;

/** How Nokia's classes reach the insides of javax.microedition.lcdui. */
public abstract class Lcdui {
    public static final Lcdui INSTANCE = (Lcdui) Machine.instantiateHelper("javax.microedition.lcdui.NokiaLcdui");

    /** Has the display draw the panes and send them input from now on. */
    public abstract void watchPanes();

    /** As Display.getCurrent. */
    public abstract Displayable current();

    public abstract Font fontOfHeight(int face, int style, int height);

    /** As Display.getColor. */
    public abstract int color(int specifier);
}
