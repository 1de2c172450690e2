package javax.microedition.lcdui;

public class ImageItem extends Item {
    public static final int LAYOUT_DEFAULT = Item.LAYOUT_DEFAULT;
    public static final int LAYOUT_LEFT = Item.LAYOUT_LEFT;
    public static final int LAYOUT_RIGHT = Item.LAYOUT_RIGHT;
    public static final int LAYOUT_CENTER = Item.LAYOUT_CENTER;
    public static final int LAYOUT_NEWLINE_BEFORE = Item.LAYOUT_NEWLINE_BEFORE;
    public static final int LAYOUT_NEWLINE_AFTER = Item.LAYOUT_NEWLINE_AFTER;

    private Image imageGiven;
    private Image imageShown;
    private String alternativeText;
    private final int appearance;

    public ImageItem(String label, Image image, int layout, String altText) {
        this(label, image, layout, altText, PLAIN);
    }

    public ImageItem(String label, Image image, int layout, String altText, int appearanceMode) {
        super(label);
        appearance = checkAppearance(appearanceMode);
        assignLayout(layout);
        assignImage(image);
        alternativeText = altText;
    }

    public Image getImage() {
        return imageGiven;
    }

    public void setImage(Image image) {
        assignImage(image);
        relayout();
    }

    public String getAltText() {
        return alternativeText;
    }

    public void setAltText(String text) {
        alternativeText = text;
    }

    public int getAppearanceMode() {
        return appearance;
    }

    public int getLayout() {
        return super.getLayout();
    }

    public void setLayout(int layout) {
        super.setLayout(layout);
    }

    final int leastContentWidth() {
        Image image = imageShown;
        return image == null ? 0 : image.getWidth() + 2 * inset();
    }

    final int leastContentHeight() {
        Image image = imageShown;
        return image == null ? 0 : image.getHeight() + 2 * inset();
    }

    final int wantedContentWidth(int height) {
        return leastContentWidth();
    }

    final int wantedContentHeight(int width) {
        return leastContentHeight();
    }

    final boolean keepsDistance() {
        return imageShown != null;
    }

    /** An image that is too wide loses its sides. */
    final void drawContent(Graphics g, int width, int height, boolean focused) {
        Image image = imageShown;
        if (image == null) {
            return;
        }
        if (appearance == BUTTON) {
            Theme.drawField(g, 0, 0, width, height, focused);
        } else if (focused) {
            g.setColor(Theme.PAPER);
            g.fillRect(0, 0, width, height);
        }
        boolean hangsLeft = labelShown.length() > 0 && image.getWidth() < width && appearance != BUTTON
                && (layoutDirectives & LAYOUT_CENTER) <= LAYOUT_LEFT;
        int x = hangsLeft ? 0 : (width - image.getWidth()) / 2;
        g.drawImage(image, x, (height - image.getHeight()) / 2, Theme.TOP_LEFT);
    }

    private int inset() {
        return appearance == BUTTON ? Theme.PAD + 1 : 0;
    }

    private void assignImage(Image image) {
        imageGiven = image;
        imageShown = Theme.snapshot(image);
    }
}
