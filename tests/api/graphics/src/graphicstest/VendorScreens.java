package graphicstest;

import com.motorola.game.GameScreen;
import com.siemens.mp.game.ExtendedImage;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Image;

/** Polls keys as Motorola's games do, and puts a black box on the display as Siemens's do. */
public class VendorScreens extends Specifications implements Runnable {
    private final GameScreen screen = new GameScreen() {
    };

    void runChecks() {
        Display.getDisplay(this).setCurrent(screen);
        new Thread(this).start();
    }

    public void run() {
        ExtendedImage box = new ExtendedImage(Image.createImage(8, 4));
        box.clear((byte) 1);
        for (int before = 0;;) {
            int keys = screen.getKeyStates();
            if (keys != before) {
                System.out.println("keys " + keys);
            }
            before = keys;
            box.blitToScreen(16, 10);
        }
    }
}
