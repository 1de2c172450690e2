package probe;

import javax.microedition.lcdui.Graphics;
import javax.microedition.m3g.Graphics3D;

/** The benchmark puts this in a copy of a game, and sends the game's calls of these methods here. */
public class FrameCounter {
    private static int frames;

    /** A game that paced itself would show its own frame rate, and not the emulator's. */
    public static void sleep(long millis) throws InterruptedException {
        Thread.sleep(Math.min(millis, 1));
    }

    public static void releaseTarget(Graphics3D g3d) {
        g3d.releaseTarget();
        count();
    }

    public static void release(com.mascotcapsule.micro3d.v3.Graphics3D g3d, Graphics target) {
        g3d.release(target);
        count();
    }

    private static void count() {
        if (++frames % 10 == 0) {
            System.out.println("ten 3D frames");
        }
    }
}
