package widgets;

import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.Ticker;

/** Timed, modal and busy alerts. */
final class AlertList extends List implements CommandListener {
    private static final Command YES = new Command("Yes", Command.OK, 0);
    private static final Command NO = new Command("No", Command.CANCEL, 0);

    private final Widgets midlet;
    private final Display display;

    AlertList(Widgets midlet) {
        super("Alerts", IMPLICIT, new String[] {"Timed", "Question", "Busy"}, null);
        this.midlet = midlet;
        display = Display.getDisplay(midlet);
        setCommandListener(this);
    }

    public void commandAction(Command command, Displayable screen) {
        if (screen instanceof Alert) {
            System.out.println("answered " + command.getLabel());
            display.setCurrent(this);
        } else if (command == SELECT_COMMAND) {
            display.setCurrent(makeAlert(getSelectedIndex()));
        } else {
            midlet.goHome();
        }
    }

    private Alert makeAlert(int index) {
        if (index == 0) {
            return new Alert("Saved", "This goes away by itself.", null, AlertType.CONFIRMATION);
        }
        if (index == 1) {
            Alert question = new Alert("Delete", "Delete every high score?", null, AlertType.WARNING);
            question.addCommand(YES);
            question.addCommand(NO);
            question.setCommandListener(this);
            return question;
        }
        Alert busy = new Alert("Baking", "Please wait", null, AlertType.INFO);
        busy.setIndicator(new Gauge(null, false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING));
        busy.setTicker(new Ticker("The oven is at 450 degrees"));
        busy.setTimeout(Alert.FOREVER);
        return busy;
    }
}
