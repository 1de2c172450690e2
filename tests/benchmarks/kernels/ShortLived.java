/** Does vector arithmetic with a new object for each result. */
public class ShortLived extends Kernel {
    static final class Point {
        final int x;
        final int y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        Point plus(Point other) {
            return new Point(x + other.x, y + other.y);
        }

        Point halved() {
            return new Point(x >> 1, y >> 1);
        }
    }

    long run() {
        Point[] trail = new Point[512];
        Point at = new Point(0, 0);
        long sum = 0;
        for (int i = 0; i < 800000; i++) {
            at = at.plus(new Point(i & 255, i >> 12)).halved();
            trail[i & 511] = at;
            int[] box = {at.x, at.y, 16, 16};
            sum += box[0] + box[1] * box[2];
        }
        return sum + trail[7].x;
    }
}
