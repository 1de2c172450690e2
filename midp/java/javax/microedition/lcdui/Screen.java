package javax.microedition.lcdui;

import softkey.lcdui.Input;
import softkey.lcdui.TextLines;

/** Every Screen is a title, a ticker and a scrolling page of items. */
public abstract class Screen extends Displayable {
    final Page page = new Page(this);

    Screen(String title) {
        titleText = title;
    }

    /** The left edge of the items, which stand a margin in from the page's edge. */
    int areaLeft() {
        return Theme.MARGIN;
    }

    int areaWidth() {
        return Theme.ITEM_WIDTH;
    }

    int areaTop() {
        return titleHeight() + (tickerShown == null ? 0 : Theme.TICKER_BAR);
    }

    /** What the items have, less the page's padding. */
    int areaHeight() {
        return Math.max(super.areaHeight() - 2 * Theme.PAD, 1);
    }

    /** The user has changed an item's value. */
    void onItemEdited(Item item) {
    }

    /** The user has selected the highlighted element of an implicit choice. */
    void onSelect() {
    }

    /** What the left soft key says when onSelect is all that it can do. */
    String selectLabel() {
        return "";
    }

    final Item focusedItem() {
        return page.focus();
    }

    void onShow() {
        page.prepare();
    }

    void onHide() {
        page.hide();
    }

    void onReplaced() {
        page.suspendFocus();
    }

    void onKey(int type, int key) {
        if (!page.onKey(type, key) && type == Input.KEY_DOWN && key == Input.FIRE) {
            new SoftKeys(this).pressLeftCommand();
        }
    }

    void onPointer(int type, int x, int y) {
        page.onPointer(type, x, y);
    }

    final void onCharacter(char character) {
        page.onCharacter(character);
    }

    void drawContent() {
        page.draw();
    }

    final void drawBars(SoftKeys keys) {
        if (titleHeight() > 0) {
            Bars.drawTitle(TextLines.tidy(titleText));
        }
        Bars.drawTicker(tickerShown, titleHeight());
        Item focus = page.focus();
        Bars.drawSoftKeys(keys, focus == null ? null : focus.inputModeLabel());
    }

    private int titleHeight() {
        String title = titleText;
        return title == null || title.length() == 0 ? 0 : Theme.TITLE_BAR;
    }
}
