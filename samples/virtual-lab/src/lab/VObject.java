package lab;

/** The base of everything. Its position is where its centre point, measured from its top left corner, stands. */
abstract class VObject {
    final int width;
    final int height;
    final int centerX;
    final int centerY;
    final String file;
    String name;
    int x;
    int y;
    /** Its counterpart in the UIObject hierarchy, once it has been drawn. */
    UIObject view;

    VObject(Element descriptor) throws Problem {
        name = descriptor.text("name", "");
        width = descriptor.number("width");
        height = descriptor.number("height");
        centerX = descriptor.number("centerX", 0);
        centerY = descriptor.number("centerY", 0);
        x = descriptor.number("x", 0);
        y = descriptor.number("y", 0);
        file = descriptor.text("file");
    }

    final Box bounds() {
        return new Box(x - centerX, y - centerY, width, height);
    }

    /** Its attributes as XML. */
    String attributes() {
        return attribute("name", name) + attribute("width", "" + width) + attribute("height", "" + height)
                + attribute("centerX", "" + centerX) + attribute("centerY", "" + centerY) + attribute("x", "" + x)
                + attribute("y", "" + y) + attribute("file", file);
    }

    static String attribute(String key, String value) {
        StringBuffer text = new StringBuffer(" " + key + "=\"");
        for (int i = 0; i < value.length(); i++) {
            char next = value.charAt(i);
            text.append("<&\"".indexOf(next) >= 0 ? "&#" + (int) next + ";" : String.valueOf(next));
        }
        return text.append('"').toString();
    }
}
