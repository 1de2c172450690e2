package javax.microedition.lcdui;

public class Spacer extends Item {
    private int minWidth;
    private int minHeight;

    public Spacer(int minWidth, int minHeight) {
        super(null);
        assignSize(minWidth, minHeight);
    }

    public void setMinimumSize(int minWidth, int minHeight) {
        assignSize(minWidth, minHeight);
        relayout();
    }

    public void addCommand(Command command) {
        throw new IllegalStateException("a Spacer has no commands");
    }

    public void setDefaultCommand(Command command) {
        throw new IllegalStateException("a Spacer has no commands");
    }

    public void setLabel(String label) {
        throw new IllegalStateException("a Spacer has no label");
    }

    final int leastContentWidth() {
        return minWidth;
    }

    final int leastContentHeight() {
        return minHeight;
    }

    final int wantedContentWidth(int height) {
        return minWidth;
    }

    final int wantedContentHeight(int width) {
        return minHeight;
    }

    final boolean keepsDistance() {
        return false;
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
    }

    private void assignSize(int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("negative size");
        }
        minWidth = width;
        minHeight = Math.min(height, MAX_HEIGHT);
    }
}
