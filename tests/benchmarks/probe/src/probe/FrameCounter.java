package probe;

import javax.microedition.m3g.Graphics3D;

/** The benchmark puts this in a copy of a game, and sends the game's calls of releaseTarget here. */
public class FrameCounter {
    private static int frames;

    public static void releaseTarget(Graphics3D g3d) {
        g3d.releaseTarget();
        if (++frames % 10 == 0) {
            System.out.println("ten 3D frames");
        }
    }
}
