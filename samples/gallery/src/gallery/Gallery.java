package gallery;

import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** One small scene for each feature of M3G. */
public class Gallery extends MIDlet {
    private GalleryCanvas canvas;

    protected void startApp() {
        if (canvas == null) {
            canvas = new GalleryCanvas();
            new Thread(canvas).start();
        }
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
        canvas.stop();
    }
}
