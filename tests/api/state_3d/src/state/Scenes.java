package state;

import java.io.IOException;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.m3g.*;
import javax.microedition.midlet.MIDlet;

/**
 * Between "held" and "finished", both 3D APIs have a target bound and drawing that waits, and other threads are inside
 * Loader.load. Between "in a texture" and "done", the target is an Image2D. All that follows depends on what was held.
 */
public class Scenes extends MIDlet implements Runnable {
    private static final int SIDE = 120;

    private final Graphics3D g3d = Graphics3D.getInstance();
    private final Image sheet = Image.createImage(SIDE + 8, SIDE + 8);
    private final Screen screen = new Screen();
    private final M3gScene scene = new M3gScene();
    private Robot robot;
    private boolean finished;

    protected void startApp() {
        Display.getDisplay(this).setCurrent(screen);
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        try {
            robot = new Robot();
            drawFrame(0);
            drawSlowFrame();
            Getters.print(g3d);
            Getters.print(scene.hit);
            Getters.print(scene.spare);
            Getters.printAll(scene.world);
            drawIntoTexture();
            for (int time = 300; time < 1500; time += 400) {
                drawFrame(time);
            }
            System.out.println("done");
        } catch (Exception e) {
            e.printStackTrace();
        }
    }

    private void bindSheet() {
        Graphics g = sheet.getGraphics();
        g.translate(1, 2);
        g.setClip(2, 3, SIDE, SIDE);
        g3d.bindTarget(g, true, Graphics3D.DITHER);
    }

    private void drawFrame(int time) {
        System.out.println("valid for " + scene.world.animate(time));
        scene.world.align(null);
        bindSheet();
        g3d.render(scene.world);
        g3d.releaseTarget();
        robot.queue(time);
        robot.finish();
        show();
    }

    private void drawSlowFrame() {
        robot.queue(200);
        bindSheet();
        g3d.render(scene.world);
        scene.changeArrays();
        g3d.setLight(0, null, scene.spare);
        g3d.setDepthRange(0.01f, 0.99f);
        // The ration reckons with the viewport, though the target shows only the middle of it.
        g3d.setViewport(-960, -960, 2048, 2048);
        startLoaders();
        System.out.println("held");
        g3d.render(scene.pile, scene.pilePlace);
        finished = true;
        System.out.println("finished");
        g3d.render(scene.marker, null);
        g3d.releaseTarget();
        robot.finish();
        show();
    }

    /** Each loses its turn at another stage of loading. */
    private void startLoaders() {
        for (int i = 0; i < 8; i++) {
            final int delay = 10 * i;
            Thread loader = new Thread() {
                public void run() {
                    for (int j = 0; j < delay; j++) {
                        System.currentTimeMillis();
                    }
                    keepLoading();
                }
            };
            loader.setPriority(Thread.MIN_PRIORITY);
            loader.start();
        }
    }

    private void keepLoading() {
        try {
            while (!finished) {
                Object3D root = Loader.load("resource:/models/pinwheel.m3g")[0];
                System.out.println("loaded " + Getters.parameterOf(root.find(7)));
            }
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    private void drawIntoTexture() throws InterruptedException {
        g3d.bindTarget(scene.canvas, false, 0);
        g3d.clear(null);
        System.out.println("in a texture");
        Thread.sleep(20);
        // The sprite shows the target itself, so it would reveal a clear that saving had carried out early.
        g3d.render(scene.sprite, null);
        g3d.render(scene.marker, null);
        g3d.releaseTarget();
    }

    private void show() {
        Graphics g = screen.graphics();
        g.drawImage(sheet, 0, 0, 0);
        g.drawImage(robot.image, 0, sheet.getHeight(), 0);
        screen.flushGraphics();
    }

    private static final class Screen extends GameCanvas {
        Screen() {
            super(true);
        }

        Graphics graphics() {
            return getGraphics();
        }
    }
}
