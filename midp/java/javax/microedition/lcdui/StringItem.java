package javax.microedition.lcdui;

import softkey.lcdui.TextLines;

public class StringItem extends Item {
    private static final int BUTTON_INSET_X = 3 * Theme.PAD;

    String textShown;
    private String textGiven;
    private Font chosenFont = Theme.TEXT;
    private final int appearance;
    private TextLines textLines;

    public StringItem(String label, String text) {
        this(label, text, PLAIN);
    }

    public StringItem(String label, String text, int appearanceMode) {
        super(label);
        appearance = checkAppearance(appearanceMode);
        assignText(text);
    }

    public String getText() {
        return textGiven;
    }

    public void setText(String text) {
        assignText(text);
        relayout();
    }

    public int getAppearanceMode() {
        return appearance;
    }

    public Font getFont() {
        return chosenFont;
    }

    public void setFont(Font font) {
        chosenFont = font == null ? Theme.TEXT : font;
        relayout();
    }

    public void setPreferredSize(int width, int height) {
        super.setPreferredSize(width, height);
    }

    /** Whether its text runs on from row to row. Otherwise it is a rectangle. */
    final boolean flows() {
        return !isButton() && lockedWidth < 0 && lockedHeight < 0;
    }

    final Font shownFont() {
        Font font = chosenFont;
        boolean link = appearance == HYPERLINK && takesFocus();
        return link ? Font.getFont(font.getFace(), font.getStyle() | Font.STYLE_UNDERLINED, font.getSize()) : font;
    }

    final int shownColor() {
        return takesFocus() ? Theme.ACCENT : Theme.INK;
    }

    final TextLines wrapText(String text, Font font, int firstWidth, int width) {
        return textLines = TextLines.wrap(textLines, text, font, firstWidth, width);
    }

    /** The specification has a locked StringItem ignore the directives that would resize it. */
    final boolean hasDirective(int directive) {
        boolean resizes = (directive & (LAYOUT_SHRINK | LAYOUT_EXPAND | LAYOUT_VEXPAND)) != 0;
        return super.hasDirective(directive) && !(resizes && (lockedWidth >= 0 || lockedHeight >= 0));
    }

    final int leastContentWidth() {
        return textShown.length() == 0 ? 0 : chosenFont.charWidth('W') + 2 * insetX();
    }

    final int leastContentHeight() {
        return textShown.length() == 0 ? 0 : chosenFont.getHeight() + 2 * insetY();
    }

    final int wantedContentWidth(int height) {
        return wrapWithin(Theme.ITEM_WIDTH).widest + 2 * insetX();
    }

    final int wantedContentHeight(int width) {
        return textShown.length() == 0 && !isButton() ? 0 : wrapWithin(width).height() + 2 * insetY();
    }

    final boolean wantsHighlight() {
        return !isButton();
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
        TextLines lines = wrapWithin(width);
        if (!isButton()) {
            lines.draw(g, shownColor(), 0, 0);
            return;
        }
        if (focused) {
            Theme.fillBox(g, Theme.ACCENT, 1, 0, width - 2, height);
        } else {
            Theme.drawField(g, 1, 0, width - 2, height, false);
        }
        int color = focused ? Theme.WHITE : takesFocus() ? Theme.INK : Theme.MUTED;
        lines.draw(g, color, (width - lines.widest) / 2, Math.max((height - lines.height()) / 2, 0));
    }

    private boolean isButton() {
        return appearance == BUTTON;
    }

    private int insetX() {
        return isButton() ? BUTTON_INSET_X : 0;
    }

    private int insetY() {
        return isButton() ? Theme.PAD : 0;
    }

    private TextLines wrapWithin(int width) {
        return wrapText(textShown, shownFont(), width - 2 * insetX(), width - 2 * insetX());
    }

    private void assignText(String text) {
        textGiven = text;
        textShown = TextLines.tidy(text);
    }
}
