package extensions;

import com.nokia.mid.ui.DeviceControl;
import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.LCDUIUtil;
import com.nokia.mid.ui.frameanimator.FrameAnimator;
import com.nokia.mid.ui.frameanimator.FrameAnimatorListener;
import com.nokia.mid.ui.locale.LocaleManager;
import com.nokia.mid.ui.orientation.Orientation;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import testing.Assertions.Throws;
import testing.Checks;

public class NokiaValuesChecks extends Checks implements FrameAnimatorListener {
    private static final String STATUS_ZONE = "nokia.ui.canvas.status_zone";

    private String restingPlace;
    private int travelled;

    protected void runChecks() throws Exception {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
            }
        };
        same(Boolean.FALSE, LCDUIUtil.getObjectTrait(canvas, STATUS_ZONE));
        holds(LCDUIUtil.setObjectTrait(canvas, STATUS_ZONE, Boolean.TRUE));
        same(Boolean.TRUE, LCDUIUtil.getObjectTrait(canvas, STATUS_ZONE));
        holds(!LCDUIUtil.setObjectTrait(canvas, "unknown", Boolean.TRUE));
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                LCDUIUtil.setObjectTrait("no canvas", STATUS_ZONE, Boolean.TRUE);
            }
        };

        Font small = DirectUtils.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, 20);
        Font large = DirectUtils.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, 40);
        holds(large.getHeight() == 40 && large.isBold() && large.getSize() == Font.SIZE_LARGE);
        near(2 * small.stringWidth("Softkey"), large.stringWidth("Softkey"), 7);

        same("BR", LocaleManager.getInstance().getDefaultLocale().getCountry());
        same("pt", LocaleManager.getInstance().getAvailableLocales()[0].getLanguage());
        same(Orientation.ORIENTATION_PORTRAIT, Orientation.getDisplayOrientation());
        DeviceControl.resetUserInactivityTime();
        Thread.sleep(2100);
        same(2, DeviceControl.getUserInactivityTime());
        animation();
    }

    public void animate(FrameAnimator animator, int x, int y, short delta, short deltaX, short deltaY, boolean last) {
        travelled += deltaY;
        restingPlace = last ? x + "," + y : null;
    }

    private void animation() throws InterruptedException {
        FrameAnimator animator = new FrameAnimator();
        holds(animator.register(5, 5, (short) 0, (short) 0, this));
        animator.drag(35, -35);
        Thread.sleep(200);
        same("35,-35", restingPlace);
        int[] distances = new int[3];
        for (int friction = 0; friction < distances.length; friction++) {
            travelled = 0;
            animator.kineticScroll(-500, FrameAnimator.FRAME_ANIMATOR_VERTICAL, friction, 0);
            Thread.sleep(2000);
            holds(restingPlace.startsWith("35,"));
            distances[friction] = -travelled;
        }
        holds(distances[0] > distances[1] && distances[1] > distances[2] && distances[2] > 0);
        animator.unregister();
        same(0, FrameAnimator.getNumRegisteredFrameAnimators());
    }
}
