package javax.microedition.lcdui;

public class Graphics {
    public static final int HCENTER = 1;
    public static final int VCENTER = 2;
    public static final int LEFT = 4;
    public static final int RIGHT = 8;
    public static final int TOP = 16;
    public static final int BOTTOM = 32;
    public static final int BASELINE = 64;
    public static final int SOLID = 0;
    public static final int DOTTED = 1;

    private int nativeHandle;
    /** Null for the default font. */
    private Font font;

    Graphics(Image target) {
        create(target);
    }

    /**
     * Aims this object at a target, with every setting at its default. The origin is where the guest's (0, 0) lies on
     * the target. The rectangle, in the target's coordinates, is the clip and a bound that setClip cannot leave.
     */
    final void reset(Image target, int originX, int originY, int x, int y, int width, int height) {
        font = null;
        resetState(target, originX, originY, x, y, width, height);
    }

    /** Like setColor, but shapes and text are then blended by the alpha. */
    final native void setArgbColor(int argb);

    final native int getArgbColor();

    public native void translate(int x, int y);

    public native int getTranslateX();

    public native int getTranslateY();

    public native void setClip(int x, int y, int width, int height);

    public native void clipRect(int x, int y, int width, int height);

    public native int getClipX();

    public native int getClipY();

    public native int getClipWidth();

    public native int getClipHeight();

    public native void setColor(int rgb);

    public native void setColor(int red, int green, int blue);

    public void setGrayScale(int value) {
        setColor(value, value, value);
    }

    public int getColor() {
        return getArgbColor() & 0xFFFFFF;
    }

    public int getRedComponent() {
        return getArgbColor() >> 16 & 0xFF;
    }

    public int getGreenComponent() {
        return getArgbColor() >> 8 & 0xFF;
    }

    public int getBlueComponent() {
        return getArgbColor() & 0xFF;
    }

    public native int getGrayScale();

    public int getDisplayColor(int color) {
        return color & 0xFFFFFF;
    }

    public native void setStrokeStyle(int style);

    public native int getStrokeStyle();

    public void setFont(Font font) {
        this.font = font;
        setFontAttributes(font == null ? 0 : font.attributes);
    }

    public Font getFont() {
        return font == null ? Font.getDefaultFont() : font;
    }

    public native void drawLine(int x1, int y1, int x2, int y2);

    public native void drawRect(int x, int y, int width, int height);

    public native void fillRect(int x, int y, int width, int height);

    public native void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight);

    public native void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight);

    public native void drawArc(int x, int y, int width, int height, int startAngle, int arcAngle);

    public native void fillArc(int x, int y, int width, int height, int startAngle, int arcAngle);

    public native void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3);

    public native void drawString(String text, int x, int y, int anchor);

    public native void drawSubstring(String text, int offset, int length, int x, int y, int anchor);

    public native void drawChar(char character, int x, int y, int anchor);

    public native void drawChars(char[] data, int offset, int length, int x, int y, int anchor);

    public native void drawImage(Image image, int x, int y, int anchor);

    public native void drawRegion(Image source, int sourceX, int sourceY, int width, int height, int transform,
            int x, int y, int anchor);

    public native void copyArea(int sourceX, int sourceY, int width, int height, int x, int y, int anchor);

    public native void drawRGB(int[] rgbData, int offset, int scanlength, int x, int y, int width, int height,
            boolean processAlpha);

    private native void create(Image target);

    private native void resetState(Image target, int originX, int originY, int x, int y, int width, int height);

    private native void setFontAttributes(int attributes);
}
