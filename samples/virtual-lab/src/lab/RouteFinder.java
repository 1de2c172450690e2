package lab;

import java.util.Vector;

/** Finds a way round the furniture: a breadth-first search of a grid, then straightened. */
final class RouteFinder {
    private static final int CELL = 20;
    private static final int SIGHT_STEP = 6;
    // Cells to each side of the walker, which bounds the search in a place of any size.
    private static final int RADIUS = 32;
    private static final int SIDE = 2 * RADIUS + 1;
    private static final int START = RADIUS * SIDE + RADIUS;
    private static final int[] NEIGHBOURS = {1, -1, SIDE, -SIDE};

    private final VPerson walker;

    RouteFinder(VPerson walker) {
        this.walker = walker;
    }

    /** The points to pass, ending as near to the goal as one can get. */
    Vector routeTo(int goalX, int goalY) {
        int[] from = {walker.x, walker.y};
        int[] goal = {goalX, goalY};
        Vector route = new Vector();
        if (!inSight(from, goal)) {
            route = search(goalX, goalY);
        }
        if (inSight(route.isEmpty() ? from : (int[]) route.lastElement(), goal)) {
            route.addElement(goal);
        }
        for (int i = 0; i < route.size(); i++) {
            while (i + 1 < route.size() && inSight(from, (int[]) route.elementAt(i + 1))) {
                route.removeElementAt(i);
            }
            from = (int[]) route.elementAt(i);
        }
        return route;
    }

    private Vector search(int goalX, int goalY) {
        // Zero marks a cell that has not been reached. Cell 0 is on the rim, which is never entered.
        int[] cameFrom = new int[SIDE * SIDE];
        int[] queue = new int[SIDE * SIDE];
        int queued = 0;
        queue[queued++] = START;
        cameFrom[START] = START;
        int best = START;
        int bestDistance = Integer.MAX_VALUE;
        for (int next = 0; next < queued && bestDistance > CELL; next++) {
            int cell = queue[next];
            int distance = Math.abs(xOf(cell) - goalX) + Math.abs(yOf(cell) - goalY);
            if (distance < bestDistance) {
                best = cell;
                bestDistance = distance;
            }
            for (int i = 0; i < NEIGHBOURS.length; i++) {
                int neighbour = cell + NEIGHBOURS[i];
                boolean onRim = neighbour % SIDE % (SIDE - 1) == 0 || neighbour / SIDE % (SIDE - 1) == 0;
                if (!onRim && cameFrom[neighbour] == 0 && walker.place.isFree(xOf(neighbour), yOf(neighbour))) {
                    cameFrom[neighbour] = cell;
                    queue[queued++] = neighbour;
                }
            }
        }
        Vector route = new Vector();
        for (int cell = best; cell != START; cell = cameFrom[cell]) {
            route.insertElementAt(new int[] {xOf(cell), yOf(cell)}, 0);
        }
        return route;
    }

    private boolean inSight(int[] from, int[] to) {
        int steps = (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1])) / SIGHT_STEP + 1;
        for (int i = 1; i <= steps; i++) {
            if (!walker.place.isFree(
                        from[0] + (to[0] - from[0]) * i / steps, from[1] + (to[1] - from[1]) * i / steps)) {
                return false;
            }
        }
        return true;
    }

    private int xOf(int cell) {
        return walker.x + (cell % SIDE - RADIUS) * CELL;
    }

    private int yOf(int cell) {
        return walker.y + (cell / SIDE - RADIUS) * CELL;
    }
}
