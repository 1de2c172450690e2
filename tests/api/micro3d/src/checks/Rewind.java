package checks;

import com.mascotcapsule.micro3d.v3.Texture;
import java.io.IOException;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;

/** Leaves a near white square in the queue, until a key adds a far green one and flushes. */
public class Rewind extends Checks {
    protected void startApp() {
        try {
            queueAndWait(new Sheet(), new Texture("/robot.bmp", true));
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    private void queueAndWait(final Sheet sheet, final Texture texture) {
        sheet.renderSquare(0, 1, texture, 0, 0);
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                System.out.println("queued");
            }

            protected void keyPressed(int key) {
                if (key == KEY_NUM1) {
                    texture.dispose();
                }
                sheet.renderSquare(4, 2, null, 0x00FF00, 0);
                System.out.println("left " + Integer.toHexString(sheet.flushedAt(7, 4)) + " right "
                        + Integer.toHexString(sheet.at(8, 4)));
            }
        });
    }
}
