package javax.microedition.lcdui;

import softkey.util.Ranges;

public final class Font {
    public static final int STYLE_PLAIN = 0;
    public static final int STYLE_BOLD = 1;
    public static final int STYLE_ITALIC = 2;
    public static final int STYLE_UNDERLINED = 4;
    public static final int SIZE_SMALL = 8;
    public static final int SIZE_MEDIUM = 0;
    public static final int SIZE_LARGE = 16;
    public static final int FACE_SYSTEM = 0;
    public static final int FACE_MONOSPACE = 32;
    public static final int FACE_PROPORTIONAL = 64;
    public static final int FONT_STATIC_TEXT = 0;
    public static final int FONT_INPUT_TEXT = 1;

    private static final int STYLES = STYLE_BOLD | STYLE_ITALIC | STYLE_UNDERLINED;
    private static final int SIZES = SIZE_SMALL | SIZE_LARGE;
    private static final int FACES = FACE_MONOSPACE | FACE_PROPORTIONAL;
    private static final int LEAST_HEIGHT = 6;
    private static final int MOST_HEIGHT = 96;
    private static final Font[] BY_ATTRIBUTES = new Font[FACES];

    /** The face, style and size, ORed together, and above them any height that was asked for. */
    final int attributes;
    private final int height;

    private Font(int attributes) {
        this.attributes = attributes;
        height = heightOf(attributes);
    }

    public static Font getDefaultFont() {
        return getFont(FACE_SYSTEM, STYLE_PLAIN, SIZE_MEDIUM);
    }

    public static Font getFont(int fontSpecifier) {
        if (fontSpecifier != FONT_STATIC_TEXT && fontSpecifier != FONT_INPUT_TEXT) {
            throw new IllegalArgumentException("font specifier " + fontSpecifier);
        }
        return getDefaultFont();
    }

    public static Font getFont(int face, int style, int size) {
        if ((face & ~FACES) != 0 || face == FACES || (style & ~STYLES) != 0 || (size & ~SIZES) != 0 || size == SIZES) {
            throw new IllegalArgumentException("font face " + face + ", style " + style + ", size " + size);
        }
        int attributes = face | style | size;
        if (BY_ATTRIBUTES[attributes] == null) {
            BY_ATTRIBUTES[attributes] = new Font(attributes);
        }
        return BY_ATTRIBUTES[attributes];
    }

    /** For Nokia's API. Its size is the one nearest to its height. */
    static Font ofHeight(int face, int style, int wantedHeight) {
        int height = Ranges.clamp(wantedHeight, LEAST_HEIGHT, MOST_HEIGHT);
        int medium = getFont(face, style, SIZE_MEDIUM).height;
        int size = 2 * height < medium + heightOf(SIZE_SMALL) ? SIZE_SMALL
                : 2 * height > medium + heightOf(SIZE_LARGE) ? SIZE_LARGE : SIZE_MEDIUM;
        return new Font(height << 8 | face | style | size);
    }

    public int getFace() {
        return attributes & FACES;
    }

    public int getStyle() {
        return attributes & STYLES;
    }

    public int getSize() {
        return attributes & SIZES;
    }

    public boolean isPlain() {
        return getStyle() == STYLE_PLAIN;
    }

    public boolean isBold() {
        return (attributes & STYLE_BOLD) != 0;
    }

    public boolean isItalic() {
        return (attributes & STYLE_ITALIC) != 0;
    }

    public boolean isUnderlined() {
        return (attributes & STYLE_UNDERLINED) != 0;
    }

    public int getHeight() {
        return height;
    }

    public int getBaselinePosition() {
        return baselineOf(attributes);
    }

    public int charWidth(char character) {
        return widthOf(attributes, character);
    }

    public int charsWidth(char[] characters, int offset, int length) {
        return widthOf(attributes, characters, offset, length);
    }

    public int stringWidth(String text) {
        return widthOf(attributes, text, 0, text.length());
    }

    public int substringWidth(String text, int offset, int length) {
        return widthOf(attributes, text, offset, length);
    }

    private static native int heightOf(int attributes);

    private static native int baselineOf(int attributes);

    private static native int widthOf(int attributes, char character);

    private static native int widthOf(int attributes, char[] characters, int offset, int length);

    private static native int widthOf(int attributes, String text, int offset, int length);
}
