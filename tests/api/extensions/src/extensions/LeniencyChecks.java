package extensions;

import com.nokia.mid.ui.FullCanvas;
import com.samsung.util.AudioClip;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import testing.Assertions.Throws;
import testing.Checks;

/** Where handsets took more, or less, than Softkey once did. */
public class LeniencyChecks extends Checks {
    static RecordEnumeration records;

    protected void runChecks() throws Exception {
        byte[] tone = {-2, 1, 60, 8};
        new AudioClip(7, tone, 0, tone.length).play(1, 3);

        records = RecordStore.openRecordStore("store", true).enumerateRecords(null, null, false);
        records.destroy();
        new Throws("IllegalStateException") {
            protected void attempt() throws Exception {
                records.destroy();
            }
        };

        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
            }
        };
        same("SEND END", canvas.getKeyName(FullCanvas.KEY_SEND) + " " + canvas.getKeyName(FullCanvas.KEY_END));
    }
}
