/** Rotates and projects a mesh in 16.16 arithmetic. */
public class FixedPoint extends Kernel {
    private static final int ONE = 1 << 16;

    private final int[] vertices = new int[3 * 500];
    private final int[] matrix = new int[9];

    private static int multiply(int a, int b) {
        return (int) ((long) a * b >> 16);
    }

    private static int divide(int a, int b) {
        return (int) (((long) a << 16) / b);
    }

    long run() {
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = random(8 * ONE) - 4 * ONE;
        }
        long sum = 0;
        int sin = 0;
        int cos = ONE;
        for (int frame = 0; frame < 1500; frame++) {
            sin += multiply(cos, 1311);
            cos -= multiply(sin, 1311);
            matrix[0] = matrix[8] = cos;
            matrix[2] = sin;
            matrix[6] = -sin;
            matrix[4] = ONE;
            sum += project(matrix);
        }
        return sum;
    }

    private long project(int[] m) {
        long sum = 0;
        for (int i = 0; i < vertices.length; i += 3) {
            long x = vertices[i];
            long y = vertices[i + 1];
            long z = vertices[i + 2];
            int tx = (int) (x * m[0] + y * m[1] + z * m[2] >> 16);
            int ty = (int) (x * m[3] + y * m[4] + z * m[5] >> 16);
            int tz = (int) (x * m[6] + y * m[7] + z * m[8] >> 16) + 12 * ONE;
            sum += multiply(divide(tx, tz), 240 * ONE) ^ multiply(divide(ty, tz), 320 * ONE);
        }
        return sum;
    }
}
