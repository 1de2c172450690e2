package javax.microedition.lcdui;

public class ChoiceGroup extends Item implements Choice {
    private static final int ARROW = Math.max(Theme.LINE / 5, 2);

    final ChoiceModel model;
    private int fitPolicy;
    private ChoiceRows measured = ChoiceRows.NONE;
    private ChoiceRows placed = ChoiceRows.NONE;

    public ChoiceGroup(String label, int choiceType) {
        this(label, choiceType, new String[0], null);
    }

    public ChoiceGroup(String label, int choiceType, String[] strings, Image[] images) {
        super(label);
        if (choiceType != EXCLUSIVE && choiceType != MULTIPLE && choiceType != POPUP) {
            throw new IllegalArgumentException("a ChoiceGroup cannot be of type " + choiceType);
        }
        model = new ChoiceModel(choiceType, strings, images);
    }

    /** Makes the body of a List or a menu. */
    ChoiceGroup(Screen screen, ChoiceModel model) {
        super(null);
        this.model = model;
        owner = screen;
        screen.page.setItems(new Item[] {this});
    }

    public int size() {
        return model.elements.length;
    }

    public String getString(int index) {
        return model.get(index).text;
    }

    public Image getImage(int index) {
        return model.get(index).image;
    }

    public int append(String text, Image image) {
        int index = model.append(new ChoiceElement(text, image));
        relayout();
        return index;
    }

    public void insert(int index, String text, Image image) {
        model.insert(index, new ChoiceElement(text, image));
        relayout();
    }

    public void set(int index, String text, Image image) {
        model.replace(index, new ChoiceElement(text, image));
        relayout();
    }

    public void delete(int index) {
        model.delete(index);
        relayout();
    }

    public void deleteAll() {
        model.clear();
        relayout();
    }

    public boolean isSelected(int index) {
        return model.get(index).selected;
    }

    public int getSelectedIndex() {
        return model.selectedIndex();
    }

    public void setSelectedIndex(int index, boolean selected) {
        model.select(index, selected);
        showSelection();
    }

    public int getSelectedFlags(boolean[] flags) {
        return model.readFlags(flags);
    }

    public void setSelectedFlags(boolean[] flags) {
        model.writeFlags(flags);
        showSelection();
    }

    public int getFitPolicy() {
        return fitPolicy;
    }

    public void setFitPolicy(int policy) {
        if (policy < TEXT_WRAP_DEFAULT || policy > TEXT_WRAP_OFF) {
            throw new IllegalArgumentException("no such fit policy: " + policy);
        }
        fitPolicy = policy;
        model.noteResize();
        relayout();
    }

    public Font getFont(int index) {
        return model.get(index).font;
    }

    public void setFont(int index, Font font) {
        model.get(index).font = font == null ? Theme.TEXT : font;
        model.noteResize();
        relayout();
    }

    final int leastContentWidth() {
        return 3 * Theme.LINE;
    }

    final int leastContentHeight() {
        return model.elements.length == 0 && !isPopup() ? 0 : Theme.LINE + 2 * Theme.PAD;
    }

    final int wantedContentWidth(int height) {
        return Theme.ITEM_WIDTH;
    }

    final int wantedContentHeight(int width) {
        ChoiceRows rows = measure(width);
        return isPopup() ? rows.tallest : rows.top(rows.elements.length);
    }

    final boolean standsAlone() {
        return true;
    }

    final void onPlaced(int width, int height) {
        placed = measure(width);
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
        if (isPopup()) {
            drawPopup(g, width, height, focused);
            return;
        }
        int bottom = g.getClipY() + g.getClipHeight();
        ChoiceRows rows = placed;
        for (int i = Math.max(rows.indexAt(g.getClipY()), 0); i < rows.elements.length && rows.top(i) < bottom; i++) {
            rows.elements[i].draw(g, model.type, rows.top(i), width, rows.top(i + 1) - rows.top(i), wraps(),
                    focused && i == model.cursor);
        }
    }

    final boolean takesFocus() {
        return model.elements.length > 0 || super.takesFocus();
    }

    final boolean wantsHighlight() {
        return isPopup() || model.elements.length == 0;
    }

    final void onEnter(int direction) {
        if (!isPopup() && direction != NO_DIRECTION) {
            model.moveCursor(direction == Canvas.UP ? model.elements.length - 1 : 0);
        }
    }

    /** A choice that fills its screen goes round from the last element to the first. */
    final boolean stepFocus(int direction) {
        int count = model.elements.length;
        if (isPopup() || count == 0 || direction != Canvas.UP && direction != Canvas.DOWN) {
            return false;
        }
        int next = model.cursor + (direction == Canvas.DOWN ? 1 : -1);
        return model.moveCursor(owner instanceof Form ? next : (next + count) % count);
    }

    final int[] focusSpot() {
        int index = model.cursor;
        boolean isPlaced = !isPopup() && index < placed.elements.length;
        return isPlaced ? new int[] {placed.top(index), placed.top(index + 1)} : null;
    }

    /** Goes to the next element that begins with the character. */
    final void onCharacter(char character) {
        ChoiceElement[] elements = model.elements;
        for (int i = 1; i <= elements.length && !isPopup(); i++) {
            int index = (model.cursor + i) % elements.length;
            if (elements[index].text.trim().regionMatches(true, 0, String.valueOf(character), 0, 1)) {
                model.moveCursor(index);
                revealSpot();
                return;
            }
        }
    }

    final String actionLabel() {
        ChoiceElement[] elements = model.elements;
        int index = model.cursor;
        Screen screen = owner;
        if (index >= elements.length || screen == null) {
            return "";
        }
        if (model.type == MULTIPLE) {
            return elements[index].selected ? "Unmark" : "Mark";
        }
        return model.type == IMPLICIT ? screen.selectLabel() : isPopup() ? "Change" : "Select";
    }

    final boolean activate() {
        if (model.elements.length == 0) {
            return super.activate();
        }
        if (model.type == IMPLICIT) {
            owner.onSelect();
        } else if (isPopup()) {
            openPopup();
        } else {
            choose(model.cursor);
        }
        return true;
    }

    final void onTap(int x, int y) {
        if (isPopup() || model.moveCursor(placed.indexAt(y))) {
            revealSpot();
            activate();
        }
    }

    final void choose(int index) {
        if (model.choose(index)) {
            redraw();
            reportEdit();
        }
    }

    private boolean isPopup() {
        return model.type == POPUP;
    }

    private boolean wraps() {
        return fitPolicy != TEXT_WRAP_OFF && !isPopup();
    }

    private ChoiceRows measure(int width) {
        synchronized (model) {
            return measured = new ChoiceRows(measured, model, width, wraps());
        }
    }

    private void showSelection() {
        redraw();
        if (model.type != MULTIPLE && !(owner instanceof Form)) {
            revealSpot();
        }
    }

    private void drawPopup(Graphics g, int width, int height, boolean focused) {
        Theme.drawField(g, 0, 0, width, height, focused);
        int arrowX = width - 2 * Theme.PAD - ARROW - 1;
        g.setColor(Theme.MUTED);
        g.fillTriangle(arrowX - ARROW, (height - ARROW) / 2, arrowX + ARROW, (height - ARROW) / 2, arrowX,
                (height + ARROW) / 2);
        for (int i = 0; i < placed.elements.length; i++) {
            if (placed.elements[i].selected) {
                placed.elements[i].draw(g, POPUP, 0, arrowX - ARROW, height, false, false);
            }
        }
    }

    private void openPopup() {
        final ChoiceElement[] elements = model.elements;
        String[] texts = new String[elements.length];
        Image[] images = new Image[elements.length];
        for (int i = 0; i < elements.length; i++) {
            texts[i] = elements[i].text;
            images[i] = elements[i].imageShown;
        }
        Window.openMenu(new Menu(texts, images, model.selectedIndex(), new Menu.Listener() {
            public void chosen(int index) {
                choose(ArrayEdits.indexOf(model.elements, elements[index]));
            }
        }));
    }
}
