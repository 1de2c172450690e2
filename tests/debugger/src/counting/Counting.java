package counting;

import java.util.Random;
import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/**
 * Its picture shows all that a debugger might disturb: the clock, free memory, identity hashes, a Random, and how far a
 * second thread has got. The tests find lines by the comments at their ends.
 */
public class Counting extends MIDlet implements Runnable {
    static int lives = 3;
    static long spins;
    static Player newcomer;
    static byte[] garbage;

    private final Random random = new Random(7);
    private final Vector players = new Vector();
    private final int[] scores = {10, 20, 30};
    private final Screen screen = new Screen();
    private String title = "counting";
    private int round;

    static class Person {
        float coins = 0.25f;
    }

    static final class Player extends Person {
        short coins = 40;

        public String toString() {
            return "player with " + coins + " coins at " + (hashCode() != 0);
        }
    }

    final class Screen extends Canvas {
        protected void paint(Graphics g) {
            g.setColor(0xFFFFFF);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0);
            g.drawString(title + " " + lives + " " + spins, 0, 0, 0);
            g.drawString(System.currentTimeMillis() + " " + Runtime.getRuntime().freeMemory(), 0, 20, 0);
            g.drawString(new Object().hashCode() + " " + random.nextInt(), 0, 40, 0);
        }

        protected void keyPressed(int key) {
            newcomer.coins = (short) key; // FAULT
        }
    }

    protected void startApp() {
        players.addElement(newcomer = new Player());
        Display.getDisplay(this).setCurrent(screen);
        new Thread(this, "game").start();
        new Thread("spinner") {
            public void run() {
                for (int rest = 0; ; rest++) {
                    spin(rest);
                }
            }
        }.start();
    }

    static void spin(int rest) {
        for (int i = 0; i < 3000; i++) {
            spins += i % 7;
        }
        if (rest % 40 == 0) {
            pause(30);
        }
    }

    static void pause(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException impossible) {
            throw new Error();
        }
    }

    int doubled(int number) {
        return 2 * number; // DOUBLING
    }

    void addLife() {
        lives++;
    }

    void play() {
        int bonus = round + 100; // BONUS
        int twice = doubled(bonus); // CALL
        Player first = (Player) players.elementAt(0); // AFTER
        first.coins--; // SPEND
        try {
            Integer.parseInt(round == 3 ? "three" : "1");
        } catch (NumberFormatException expected) {
            round += 0; // CATCH
        }
        System.out.println(title + " " + round + ": " + twice + " " + lives + " " + scores[1] + " " + first.coins);
        if (scores[2] != 30) {
            System.out.println("the third is " + scores[2]);
        }
        if (++round == 2) {
            newcomer = null;
        }
    }

    public void run() {
        while (true) {
            play();
            for (int i = 0; i < 20; i++) {
                garbage = new byte[20000];
            }
            garbage = null;
            screen.repaint();
            pause(100);
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
