package javax.microedition.lcdui;

/** The bounds of what a Canvas has asked to have repainted. No game can hold its lock. */
final class Damage {
    private int left;
    private int top;
    private int right;
    private int bottom;

    boolean isEmpty() {
        return right == 0;
    }

    /** Adds the part of a rectangle that is within the limits. Returns whether it is the first damage. */
    synchronized boolean add(int x, int y, int width, int height, int widthLimit, int heightLimit) {
        long newRight = Math.min((long) x + width, widthLimit);
        long newBottom = Math.min((long) y + height, heightLimit);
        int newLeft = Math.max(x, 0);
        int newTop = Math.max(y, 0);
        if (newRight <= newLeft || newBottom <= newTop) {
            return false;
        }
        boolean first = isEmpty();
        left = first ? newLeft : Math.min(left, newLeft);
        top = first ? newTop : Math.min(top, newTop);
        bottom = Math.max(bottom, (int) newBottom);
        right = Math.max(right, (int) newRight);
        return first;
    }

    /** Readies the Graphics to paint the damage, and forgets it. Returns false if there is none in the area. */
    synchronized boolean confine(Graphics g, int areaTop, int areaHeight) {
        int height = Math.min(bottom, areaHeight) - top;
        boolean any = !isEmpty() && height > 0;
        if (any) {
            g.reset(Window.SCREEN, 0, areaTop, left, areaTop + top, right - left, height);
        }
        right = 0;
        bottom = 0;
        return any;
    }
}
