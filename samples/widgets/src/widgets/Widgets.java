package widgets;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.List;
import javax.microedition.midlet.MIDlet;

/** A tour of the screens and items that the phone draws. It prints what the user does, for scripts to check. */
public class Widgets extends MIDlet implements CommandListener {
    static final Command BACK = new Command("Back", Command.BACK, 0);
    private static final Command EXIT = new Command("Exit", Command.EXIT, 0);
    private static final String[] PAGES = {"Order form", "Text and layout", "Note", "Toppings", "Alerts", "Palette"};
    private static final int[] COLORS = {0xE2574C, 0xF0A030, 0x4CAF6E, 0x2FA7C4, 0x7A5BD6, 0xD65BA8};

    private final Display display = Display.getDisplay(this);
    private final List home = new List("Widgets", List.IMPLICIT);

    public Widgets() {
        for (int i = 0; i < PAGES.length; i++) {
            home.append(PAGES[i], swatch(COLORS[i], display.getBestImageWidth(Display.LIST_ELEMENT) * 2 / 3));
        }
        home.addCommand(EXIT);
        home.setCommandListener(this);
    }

    static Image swatch(int color, int side) {
        Image image = Image.createImage(side, side);
        Graphics g = image.getGraphics();
        g.setColor(color);
        g.fillRect(1, 1, side - 2, side - 2);
        return image;
    }

    protected void startApp() {
        if (display.getCurrent() == null) {
            goHome();
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void commandAction(Command command, Displayable screen) {
        if (command == EXIT) {
            notifyDestroyed();
        } else if (command == BACK) {
            goHome();
        } else {
            System.out.println("opened " + PAGES[home.getSelectedIndex()]);
            Displayable page = makePage(home.getSelectedIndex());
            page.addCommand(BACK);
            display.setCurrent(page);
        }
    }

    void goHome() {
        display.setCurrent(home);
    }

    private Displayable makePage(int index) {
        switch (index) {
            case 0:
                return new OrderForm(this);
            case 1:
                return new LayoutForm(this);
            case 2:
                return new Note(this);
            case 3:
                return new Toppings(this);
            case 4:
                return new AlertList(this);
            default:
                return new PaletteForm(this, COLORS);
        }
    }
}
