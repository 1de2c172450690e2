package javax.microedition.lcdui;

import softkey.lcdui.TextLines;

/** The coloured disc that shows an Alert's type when it has no image. */
final class AlertBadge extends Item {
    private static final Font FONT = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE);

    private final AlertType type;

    AlertBadge(AlertType type) {
        super(null);
        this.type = type;
    }

    int leastContentWidth() {
        return Theme.BADGE;
    }

    int leastContentHeight() {
        return Theme.BADGE;
    }

    int wantedContentWidth(int height) {
        return Theme.BADGE;
    }

    int wantedContentHeight(int width) {
        return Theme.BADGE;
    }

    void drawContent(Graphics g, int width, int height, boolean focused) {
        g.setColor(type.badgeColor);
        g.fillArc(0, 0, width, height, 0, 360);
        TextLines.drawText(g, type.badgeSymbol, FONT, Theme.WHITE, (width - FONT.stringWidth(type.badgeSymbol) + 1) / 2,
                (height - FONT.getHeight()) / 2);
    }
}
