package widgets;

import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.List;

/** A multiple-choice List that is longer than the screen. */
final class Toppings extends List implements CommandListener {
    private static final String[] NAMES = {
        "Anchovy", "Basil", "Capers", "Extra cheese from a small farm high in the hills", "Garlic", "Ham", "Mushroom",
        "Olives", "Onion", "Pepper", "Pineapple", "Rocket", "Salami", "Spinach", "Sweetcorn", "Tuna",
    };

    private final Widgets midlet;

    Toppings(Widgets midlet) {
        super("Toppings", MULTIPLE, NAMES, null);
        this.midlet = midlet;
        setCommandListener(this);
    }

    static String selection(Choice choice) {
        StringBuffer names = new StringBuffer();
        for (int i = 0; i < choice.size(); i++) {
            if (choice.isSelected(i)) {
                names.append(names.length() == 0 ? "" : ", ").append(choice.getString(i));
            }
        }
        return names.toString();
    }

    public void commandAction(Command command, Displayable screen) {
        System.out.println("Toppings = " + selection(this) + ";");
        midlet.goHome();
    }
}
