package javax.microedition.lcdui;

import softkey.lcdui.Toolkit;
import softkey.nokia.Lcdui;

final class NokiaLcdui extends Lcdui {
    public void watchPanes() {
        Window.install();
        synchronized (Window.LOCK) {
            if (!(Toolkit.instance instanceof NokiaWindow)) {
                Toolkit.instance = new NokiaWindow((Window) Toolkit.instance);
            }
        }
    }

    public Displayable current() {
        return Window.requested;
    }

    public Font fontOfHeight(int face, int style, int height) {
        return Font.ofHeight(face, style, height);
    }

    public int color(int specifier) {
        return Display.colorOf(specifier);
    }
}
