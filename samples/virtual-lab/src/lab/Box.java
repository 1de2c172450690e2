package lab;

/** A rectangle. */
final class Box {
    final int x;
    final int y;
    final int width;
    final int height;

    Box(int x, int y, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /** From an attribute of the form "left,top,right,bottom", measured from a point. Null if there is none. */
    static Box of(Element element, String name, int fromX, int fromY) throws Problem {
        if (element.text(name, null) == null) {
            return null;
        }
        int[] sides = element.numbers(name, 4);
        return new Box(fromX + sides[0], fromY + sides[1], sides[2] - sides[0], sides[3] - sides[1]);
    }

    boolean contains(int pointX, int pointY) {
        return pointX >= x && pointY >= y && pointX < x + width && pointY < y + height;
    }

    boolean meets(Box other) {
        return x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    }
}
