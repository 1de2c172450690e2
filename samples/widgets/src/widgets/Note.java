package widgets;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;

/** A TextBox with enough commands to need a menu. */
final class Note extends TextBox implements CommandListener {
    private static final Command SEND = new Command("Send", "Send the note", Command.OK, 1);
    private static final Command SIGN = new Command("Sign", Command.SCREEN, 2);
    private static final Command ERASE = new Command("Erase", Command.SCREEN, 3);

    private final Widgets midlet;

    Note(Widgets midlet) {
        super("Note", null, 500, TextField.ANY);
        this.midlet = midlet;
        addCommand(ERASE);
        addCommand(SEND);
        addCommand(SIGN);
        setCommandListener(this);
    }

    public void commandAction(Command command, Displayable screen) {
        if (command == SEND) {
            System.out.println("sent [" + getString().replace('\n', '|') + "]");
        } else if (command == SIGN) {
            insert("\nLove, Ada", size());
        } else if (command == ERASE) {
            setString(null);
        } else {
            midlet.goHome();
        }
    }
}
