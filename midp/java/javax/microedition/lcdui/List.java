package javax.microedition.lcdui;

public class List extends Screen implements Choice {
    public static final Command SELECT_COMMAND = new Command("", Command.SCREEN, 0);

    private final ChoiceGroup body;
    private Command selectCommand = SELECT_COMMAND;

    public List(String title, int listType) {
        this(title, listType, new String[0], null);
    }

    public List(String title, int listType, String[] strings, Image[] images) {
        super(title);
        if (listType != EXCLUSIVE && listType != MULTIPLE && listType != IMPLICIT) {
            throw new IllegalArgumentException("a List cannot be of type " + listType);
        }
        body = new ChoiceGroup(this, new ChoiceModel(listType, strings, images));
    }

    public int size() {
        return body.size();
    }

    public String getString(int index) {
        return body.getString(index);
    }

    public Image getImage(int index) {
        return body.getImage(index);
    }

    public int append(String text, Image image) {
        return body.append(text, image);
    }

    public void insert(int index, String text, Image image) {
        body.insert(index, text, image);
    }

    public void set(int index, String text, Image image) {
        body.set(index, text, image);
    }

    public void delete(int index) {
        body.delete(index);
    }

    public void deleteAll() {
        body.deleteAll();
    }

    public boolean isSelected(int index) {
        return body.isSelected(index);
    }

    public int getSelectedIndex() {
        return body.getSelectedIndex();
    }

    public void setSelectedIndex(int index, boolean selected) {
        body.setSelectedIndex(index, selected);
    }

    public int getSelectedFlags(boolean[] flags) {
        return body.getSelectedFlags(flags);
    }

    public void setSelectedFlags(boolean[] flags) {
        body.setSelectedFlags(flags);
    }

    public int getFitPolicy() {
        return body.getFitPolicy();
    }

    public void setFitPolicy(int fitPolicy) {
        body.setFitPolicy(fitPolicy);
    }

    public Font getFont(int index) {
        return body.getFont(index);
    }

    public void setFont(int index, Font font) {
        body.setFont(index, font);
    }

    public void setTitle(String title) {
        super.setTitle(title);
    }

    public void setTicker(Ticker ticker) {
        super.setTicker(ticker);
    }

    public void setSelectCommand(Command command) {
        if (body.model.type != IMPLICIT) {
            return;
        }
        if (command != null && command != SELECT_COMMAND) {
            super.addCommand(command);
        }
        selectCommand = command;
        redrawIfShown();
    }

    public void removeCommand(Command command) {
        if (command == selectCommand) {
            selectCommand = null;
        }
        super.removeCommand(command);
    }

    final int screenKind() {
        return KIND_LIST;
    }

    /** An empty list has nothing to select. */
    final Command[] offeredCommands() {
        return body.size() == 0 ? Command.without(screenCommands, selectCommand) : screenCommands;
    }

    final String selectLabel() {
        return selectCommand == null ? "" : "Select";
    }

    final void onSelect() {
        Command command = selectCommand;
        if (command != null) {
            fireCommand(command);
        }
    }
}
