package javax.microedition.lcdui;

public class Command {
    public static final int SCREEN = 1;
    public static final int BACK = 2;
    public static final int CANCEL = 3;
    public static final int OK = 4;
    public static final int HELP = 5;
    public static final int STOP = 6;
    public static final int EXIT = 7;
    public static final int ITEM = 8;

    static final Command[] NONE = {};
    private static final String[] TYPE_NAMES = {"", "Select", "Back", "Cancel", "OK", "Help", "Stop", "Exit", "Select"};

    final int commandType;
    final int priority;
    private final String shortLabel;
    private final String longLabel;

    public Command(String label, int commandType, int priority) {
        this(label, null, commandType, priority);
    }

    public Command(String shortLabel, String longLabel, int commandType, int priority) {
        if (shortLabel == null) {
            throw new NullPointerException("label");
        }
        if (commandType < SCREEN || commandType > ITEM) {
            throw new IllegalArgumentException("no such command type: " + commandType);
        }
        this.shortLabel = shortLabel;
        this.longLabel = longLabel;
        this.commandType = commandType;
        this.priority = priority;
    }

    public String getLabel() {
        return shortLabel;
    }

    public String getLongLabel() {
        return longLabel;
    }

    public int getCommandType() {
        return commandType;
    }

    public int getPriority() {
        return priority;
    }

    final String softKeyLabel() {
        return shortLabel.trim().length() > 0 ? shortLabel : TYPE_NAMES[commandType];
    }

    final String menuLabel() {
        return longLabel != null && longLabel.trim().length() > 0 ? longLabel : softKeyLabel();
    }

    static boolean contains(Command[] commands, Command command) {
        return ArrayEdits.indexOf(commands, command) >= 0;
    }

    static Command[] with(Command[] commands, Command command) {
        if (command == null) {
            throw new NullPointerException("command");
        }
        if (contains(commands, command)) {
            return commands;
        }
        return (Command[]) ArrayEdits.insert(commands, commands.length, command, new Command[commands.length + 1]);
    }

    static Command[] without(Command[] commands, Command command) {
        int index = ArrayEdits.indexOf(commands, command);
        return index < 0 ? commands : (Command[]) ArrayEdits.remove(commands, index, new Command[commands.length - 1]);
    }
}
