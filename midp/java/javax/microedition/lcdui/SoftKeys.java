package javax.microedition.lcdui;

import java.util.Vector;
import softkey.lcdui.Input;

/**
 * Gives a screen's commands, and those of its focused item, to the two soft keys. The right key takes the way back or
 * out; the left one takes the one command that remains, or opens a menu of them.
 */
final class SoftKeys implements Menu.Listener {
    private static final int[] RIGHT_KEY_TYPES = {Command.BACK, Command.CANCEL, Command.STOP, Command.EXIT};

    private static final class Binding {
        final Command command;
        /** Null for a command of the screen. */
        final Item item;

        Binding(Command command, Item item) {
            this.command = command;
            this.item = item;
        }
    }

    private final Displayable screen;
    private final Item focus;
    private final Vector left = new Vector();
    private final Binding right;

    SoftKeys(Displayable screen) {
        this.screen = screen;
        focus = screen.focusedItem();
        if (focus != null) {
            addByPriority(focus.itemCommands, focus);
        }
        addByPriority(screen.offeredCommands(), null);
        right = takeRightKey();
    }

    String leftLabel() {
        if (left.isEmpty()) {
            return focus == null ? "" : focus.actionLabel();
        }
        return left.size() == 1 ? leftAt(0).command.softKeyLabel() : "Options";
    }

    String rightLabel() {
        return right == null ? "" : right.command.softKeyLabel();
    }

    /** Returns false if the key has no use here. */
    boolean press(boolean leftKey) {
        if (leftKey && pressLeftCommand()) {
            return true;
        }
        if (leftKey && leftLabel().length() > 0) {
            screen.onKey(Input.KEY_DOWN, Input.FIRE);
            return true;
        }
        if (!leftKey && right != null) {
            invoke(right);
            return true;
        }
        return false;
    }

    boolean pressLeftCommand() {
        if (left.size() == 1) {
            invoke(leftAt(0));
        } else if (left.size() > 1) {
            String[] labels = new String[left.size()];
            for (int i = 0; i < labels.length; i++) {
                labels[i] = leftAt(i).command.menuLabel();
            }
            Window.openMenu(new Menu(labels, null, 0, this));
        }
        return !left.isEmpty();
    }

    public void chosen(int index) {
        invoke(leftAt(index));
    }

    /** The game may have removed the command while the menu was open. */
    private void invoke(Binding binding) {
        if (binding.item != null && Command.contains(binding.item.itemCommands, binding.command)) {
            binding.item.fireCommand(binding.command);
        } else if (binding.item == null && Command.contains(screen.offeredCommands(), binding.command)) {
            screen.fireCommand(binding.command);
        }
    }

    private Binding leftAt(int index) {
        return (Binding) left.elementAt(index);
    }

    private void addByPriority(Command[] commands, Item item) {
        int first = left.size();
        for (int i = 0; i < commands.length; i++) {
            int place = left.size();
            while (place > first && leftAt(place - 1).command.priority > commands[i].priority) {
                place--;
            }
            left.insertElementAt(new Binding(commands[i], item), place);
        }
    }

    private Binding takeRightKey() {
        for (int type = 0; type < RIGHT_KEY_TYPES.length; type++) {
            for (int i = 0; i < left.size(); i++) {
                if (leftAt(i).command.commandType == RIGHT_KEY_TYPES[type]) {
                    return take(i);
                }
            }
        }
        return left.size() == 2 ? take(1) : null;
    }

    private Binding take(int index) {
        Binding binding = leftAt(index);
        left.removeElementAt(index);
        return binding;
    }
}
