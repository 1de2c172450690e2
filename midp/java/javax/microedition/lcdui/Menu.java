package javax.microedition.lcdui;

import softkey.lcdui.Input;

/** The system's pop-up list, which rises from the soft keys over whatever was showing. */
final class Menu extends Screen {
    interface Listener {
        /** Called once the screen behind is showing again. */
        void chosen(int index);
    }

    private static final Command[] CANCEL = {new Command("Cancel", Command.CANCEL, 0)};
    private static final Graphics GRAPHICS = Window.SCREEN.getGraphics();

    private final ChoiceModel model;
    private final Listener listener;
    private final int width;
    private final int top;
    /** Put back on closing, for games that paint only what has changed. */
    private Image backdrop;

    Menu(String[] texts, Image[] images, int initial, Listener listener) {
        super(null);
        this.listener = listener;
        model = new ChoiceModel(Choice.IMPLICIT, texts, images);
        model.moveCursor(initial);
        int widest = Theme.ITEM_WIDTH / 2;
        for (int i = 0; i < texts.length; i++) {
            widest = Math.max(widest, model.elements[i].naturalWidth(Choice.IMPLICIT));
        }
        width = Math.min(widest, Theme.ITEM_WIDTH);
        int height = new ChoiceGroup(this, model).wantedContentHeight(width) + 2 * Theme.PAD;
        top = Math.max(areaBottom() - height, Window.HEIGHT / 8);
    }

    int screenKind() {
        return KIND_MENU;
    }

    int areaTop() {
        return top;
    }

    int areaWidth() {
        return width;
    }

    Command[] offeredCommands() {
        return CANCEL;
    }

    void fireCommand(Command command) {
        Window.closeMenu();
    }

    String selectLabel() {
        return "Select";
    }

    void onSelect() {
        Window.closeMenu();
        listener.chosen(model.cursor);
    }

    void onKey(int type, int key) {
        if (type == Input.KEY_DOWN && key == Input.CLEAR) {
            Window.closeMenu();
        } else {
            super.onKey(type, key);
        }
    }

    void onPointer(int type, int x, int y) {
        if (type == Input.POINTER_PRESS && (y < top || x >= width + 2 * Theme.MARGIN)) {
            Window.closeMenu();
        } else {
            super.onPointer(type, x, y);
        }
    }

    void onShow() {
        backdrop = Image.createImage(Window.SCREEN);
        super.onShow();
    }

    void onHide() {
        drawBackdrop();
    }

    void drawContent() {
        drawBackdrop();
        GRAPHICS.setArgbColor(Theme.SHADE);
        GRAPHICS.fillRect(0, 0, Window.WIDTH, Window.HEIGHT);
        super.drawContent();
    }

    private void drawBackdrop() {
        GRAPHICS.drawImage(backdrop, 0, 0, Theme.TOP_LEFT);
    }
}
