package gems;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** The rules and the game loop. */
class Arena extends GameCanvas implements Runnable {
    private static final int FRAME_MILLIS = 47;
    private static final float EDGE = 4.5f;
    private static final float STEP = 0.2f;
    private static final float[][] GEM_PLACES = {{0, 0}, {3, -3}, {-3, -2}, {2, 3}, {-3, 3}, {0, -4}};

    private final Player me = new Player();
    private final Player rival = new Player();
    private final Link link = new Link(rival);

    Arena() {
        super(true);
        setFullScreenMode(true);
    }

    public void run() {
        Scene scene = new Scene();
        Graphics graphics = getGraphics();
        int best = BestScore.load();
        me.z = 3;
        link.start();
        for (int frame = 0;; frame++) {
            long start = System.currentTimeMillis();
            steer(getKeyStates());
            float[] gem = GEM_PLACES[(me.score + rival.score) % GEM_PLACES.length];
            if (Math.abs(me.x - gem[0]) < 0.7f && Math.abs(me.z - gem[1]) < 0.7f) {
                System.out.println("score " + ++me.score);
                if (me.score > best) {
                    best = me.score;
                    BestScore.save(best);
                }
            }
            link.send(me);
            scene.draw(graphics, me, link.isUp() ? rival : null, gem, frame);
            graphics.setColor(0xFFFFFF);
            graphics.drawString("You " + me.score + "   Best " + best, 4, 4, 0);
            graphics.drawString(link.isUp() ? "Rival " + rival.score : "Looking for a rival", 4, getHeight() - 4,
                    Graphics.LEFT | Graphics.BOTTOM);
            flushGraphics();
            try {
                Thread.sleep(Math.max(1, start + FRAME_MILLIS - System.currentTimeMillis()));
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void steer(int keys) {
        me.x = moved(me.x, (keys & LEFT_PRESSED) != 0, (keys & RIGHT_PRESSED) != 0);
        me.z = moved(me.z, (keys & UP_PRESSED) != 0, (keys & DOWN_PRESSED) != 0);
    }

    private static float moved(float at, boolean less, boolean more) {
        return Math.max(-EDGE, Math.min(EDGE, at + (more ? STEP : 0) - (less ? STEP : 0)));
    }
}
