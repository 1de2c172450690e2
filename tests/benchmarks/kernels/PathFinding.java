/** Searches a tile map breadth first, through two-dimensional arrays. */
public class PathFinding extends Kernel {
    private static final int SIZE = 64;
    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};

    private final byte[][] walls = new byte[SIZE][SIZE];
    private final short[][] distance = new short[SIZE][SIZE];
    private final int[] queue = new int[SIZE * SIZE];

    long run() {
        for (int i = 0; i < SIZE * SIZE / 4; i++) {
            walls[random(SIZE)][random(SIZE)] = 1;
        }
        long sum = 0;
        for (int i = 0; i < 300; i++) {
            sum += search(random(SIZE), random(SIZE));
        }
        return sum;
    }

    private int search(int startX, int startY) {
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                distance[y][x] = -1;
            }
        }
        int total = 0;
        int tail = 0;
        queue[tail++] = startY * SIZE + startX;
        distance[startY][startX] = 0;
        for (int head = 0; head < tail; head++) {
            int x = queue[head] % SIZE;
            int y = queue[head] / SIZE;
            total += distance[y][x];
            for (int d = 0; d < 4; d++) {
                int nx = x + STEP_X[d];
                int ny = y + STEP_Y[d];
                if (nx >= 0 && ny >= 0 && nx < SIZE && ny < SIZE && walls[ny][nx] == 0 && distance[ny][nx] < 0) {
                    distance[ny][nx] = (short) (distance[y][x] + 1);
                    queue[tail++] = ny * SIZE + nx;
                }
            }
        }
        return total;
    }
}
