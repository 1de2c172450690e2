package lab;

import java.util.Hashtable;
import javax.microedition.lcdui.Image;

/** An item's file: a sprite sheet and its actions. Items of one kind share it. */
final class Repertoire {
    final Image sheet;
    private final String file;
    private final Hashtable actions = new Hashtable();

    Repertoire(Content content, String file) throws Problem {
        this.file = file;
        Element root = content.xml(file, "item");
        sheet = content.image(root.text("image"));
        Element[] elements = root.some("action");
        for (int i = 0; i < elements.length; i++) {
            try {
                add(new Action(elements[i], sheet), i);
            } catch (Problem problem) {
                Notices.report(problem);
            }
        }
        if (actions.isEmpty()) {
            throw root.problem("has no action that can be shown");
        }
    }

    /** By name, alias or number. An unknown one is reported, and the default stands in. */
    Action find(String name) {
        Action action = (Action) actions.get(name);
        if (action == null) {
            Notices.report(new Problem(file + ": no action \"" + name + "\""));
            return (Action) actions.get("default");
        }
        return action;
    }

    private void add(Action action, int number) {
        if (actions.isEmpty()) {
            actions.put("default", action);
        }
        actions.put(String.valueOf(number), action);
        for (int i = 0; i < action.names.length; i++) {
            actions.put(action.names[i], action);
        }
    }
}
