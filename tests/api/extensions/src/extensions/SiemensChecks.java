package extensions;

import com.siemens.mp.game.ExtendedImage;
import com.siemens.mp.gsm.Call;
import com.siemens.mp.io.Connection;
import com.siemens.mp.io.ConnectionListener;
import javax.microedition.lcdui.Image;
import testing.Assertions.Throws;
import testing.Checks;

public class SiemensChecks extends Checks implements ConnectionListener {
    private String received;

    protected void runChecks() throws Exception {
        same("0", com.siemens.mp.MIDlet.getAppProperty("Pay-Feature-3"));
        new Throws("NotAllowedException") {
            protected void attempt() throws Exception {
                Call.start("+123");
            }
        };
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                new Connection("SMS://nobody:5").getListener();
            }
        };
        Connection loop = new Connection("INTERNAL:");
        loop.setListener(this);
        loop.send("ping".getBytes());
        Thread.sleep(100);
        same("ping", received);
        images();
    }

    public void receiveData(byte[] data) {
        received = new String(data);
    }

    private static void images() throws Exception {
        ExtendedImage board = new ExtendedImage(Image.createImage(16, 2));
        board.setPixels(new byte[] {0, 0, 0, (byte) 0xF0}, -8, -1, 16, 2);
        same("110", board.getPixel(0, 0) + "" + board.getPixel(3, 0) + board.getPixel(4, 0));
        same(0, board.getPixel(0, 1));

        com.siemens.mp.ui.Image copy = new com.siemens.mp.ui.Image(new com.siemens.mp.ui.Image(new byte[6], 16, 3));
        same("16x3", copy.getWidth() + "x" + copy.getHeight());
        same(2, com.siemens.mp.ui.Image.getNativeImage(board.getImage()).getHeight());

        // The phone's own BMP reader checks the writer.
        int[] colours = {0xFF102030, 0xFF405060, 0xFF708090, 0xFFA0B0C0, 0xFFD0E0F0, 0xFF010203};
        com.siemens.mp.lcdui.Image.writeBmpToFile(Image.createRGBImage(colours, 3, 2, false), "shot.bmp");
        Image back = com.siemens.mp.lcdui.Image.createImageFromFile("shot.bmp", false);
        for (int i = 0; i < colours.length; i++) {
            same(colours[i], com.siemens.mp.lcdui.Image.getPixelColor(back, i % 3, i / 3));
        }
    }
}
