package extensions;

import com.nokia.mid.ui.gestures.GestureEvent;
import com.nokia.mid.ui.gestures.GestureInteractiveZone;
import com.nokia.mid.ui.gestures.GestureListener;
import com.nokia.mid.ui.gestures.GestureRegistrationManager;
import com.nokia.mid.ui.multipointtouch.MultipointTouch;
import com.nokia.mid.ui.multipointtouch.MultipointTouchListener;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import testing.Checks;

/** Prints the gestures of each touch that begins in the top left 100x100 pixels, and where the finger leaves. */
public class NokiaTouchChecks extends Checks implements GestureListener, MultipointTouchListener {
    private final StringBuffer heard = new StringBuffer();

    protected void runChecks() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
            }
        };
        GestureInteractiveZone zone = new GestureInteractiveZone(GestureInteractiveZone.GESTURE_ALL, 300);
        zone.setRectangle(0, 0, 100, 100);
        MultipointTouch.getInstance().addMultipointTouchListener(this);
        holds(GestureRegistrationManager.register(canvas, zone));
        GestureRegistrationManager.setListener(canvas, this);
        Display.getDisplay(this).setCurrent(canvas);
    }

    public void gestureAction(Object container, GestureInteractiveZone zone, GestureEvent event) {
        heard.append(' ').append(Integer.toHexString(event.getType()));
        if (event.getType() == GestureInteractiveZone.GESTURE_DRAG) {
            heard.append("(" + event.getDragDistanceX() + "," + event.getDragDistanceY() + ")");
        } else if (event.getType() == GestureInteractiveZone.GESTURE_FLICK) {
            heard.append("(" + (int) Math.toDegrees(event.getFlickDirection()) + ")");
        }
    }

    public void pointersChanged(int[] ids) {
        if (MultipointTouch.getState(ids[0]) == MultipointTouch.POINTER_RELEASED) {
            System.out.println("left " + MultipointTouch.getX(ids[0]) + "," + MultipointTouch.getY(ids[0]) + ":" + heard
                    + ".");
            heard.setLength(0);
        }
    }
}
