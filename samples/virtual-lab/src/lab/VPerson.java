package lab;

import java.util.Vector;

/** An item that moves. Its actions are "walk" and "face", each followed by a direction. */
final class VPerson extends VItem {
    private static final int PIXELS_PER_SECOND = 200;
    private static final String[] DIRECTIONS = {
            "upleft", "up", "upright", "left", "right", "right", "downleft", "down", "downright"};

    /** The points still to reach, as {x, y}. */
    private Vector route = new Vector();
    private String direction;
    private String lastNews;

    VPerson(Element descriptor) throws Problem {
        super(descriptor);
    }

    void follow(Vector points) {
        route = points;
    }

    void walkTo(int toX, int toY) {
        route.removeAllElements();
        route.addElement(new int[] {toX, toY});
    }

    boolean isWalking() {
        return !route.isEmpty();
    }

    /** Takes one step, sliding along whatever is in the way. False if there is no way. */
    boolean step(int signX, int signY, int millis) {
        int stride = stride(millis) * (signX != 0 && signY != 0 ? 7 : 10) / 10;
        turn(signX, signY);
        int toX = place.isFree(x + signX * stride, y) ? x + signX * stride : x;
        int toY = place.isFree(toX, y + signY * stride) ? y + signY * stride : y;
        walkTo(toX, toY);
        return toX != x || toY != y;
    }

    void turn(int dx, int dy) {
        // Within about 22 degrees of an axis counts as along it.
        int column = 5 * Math.abs(dx) < 2 * Math.abs(dy) ? 1 : dx < 0 ? 0 : 2;
        int row = 5 * Math.abs(dy) < 2 * Math.abs(dx) ? 1 : dy < 0 ? 0 : 2;
        direction = DIRECTIONS[3 * row + column];
    }

    void advance(int millis) {
        boolean moved = false;
        for (int left = stride(millis); left > 0 && isWalking();) {
            int[] target = (int[]) route.firstElement();
            int dx = target[0] - x;
            int dy = target[1] - y;
            int distance = (int) Math.sqrt((double) dx * dx + (double) dy * dy);
            if (distance > 0) {
                turn(dx, dy);
                x += dx * Math.min(left, distance) / distance;
                y += dy * Math.min(left, distance) / distance;
                moved = true;
            }
            if (distance <= left) {
                route.removeElementAt(0);
            }
            left -= distance;
        }
        if (direction != null) {
            perform((moved ? "walk" : "face") + direction);
        }
        super.advance(millis);
    }

    /** Catches up with what the server says of another visitor. */
    void mirror(VPerson report) {
        boolean walks = report.actionId.startsWith("walk");
        if (report.x != x || report.y != y) {
            walkTo(report.x, report.y);
        } else if (!walks) {
            direction = null;
            perform(report.actionId);
        }
        String news = walks ? "walks" : "stands at " + report.x + "," + report.y + ": " + report.actionId;
        if (!news.equals(lastNews)) {
            System.out.println("guest " + news);
            lastNews = news;
        }
    }

    String toXml() {
        return "<person" + attributes() + "/>";
    }

    private static int stride(int millis) {
        return PIXELS_PER_SECOND * millis / 1000;
    }
}
