package softkey.nokia;

import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.graphics.Images;
import softkey.lcdui.Input;
import softkey.lcdui.Phone;

/** The stack of panes. */
public final class Panes {
    /** From the lowest. It is replaced and never changed, so a pane may come or go during a callback. */
    private static Pane[] stack = {};
    private static final Pane[] KEY_OWNERS = new Pane[Input.CLEAR + 1];
    private static Pane pointerOwner;
    private static Displayable drawnFor;
    private static boolean stale;

    private Panes() {
    }

    /** Puts it above the others of its layer. */
    public static synchronized void add(Pane pane) {
        Lcdui.INSTANCE.watchPanes();
        remove(pane);
        Pane[] more = new Pane[stack.length + 1];
        int place = stack.length;
        for (; place > 0 && stack[place - 1].layer > pane.layer; place--) {
            more[place] = stack[place - 1];
        }
        System.arraycopy(stack, 0, more, 0, place);
        more[place] = pane;
        stack = more;
    }

    public static synchronized void remove(Pane pane) {
        for (int i = 0; i < stack.length; i++) {
            if (stack[i] == pane) {
                Pane[] fewer = new Pane[stack.length - 1];
                System.arraycopy(stack, 0, fewer, 0, i);
                System.arraycopy(stack, i + 1, fewer, i, fewer.length - i);
                stack = fewer;
            }
        }
        redraw();
    }

    public static void redraw() {
        stale = true;
        Phone.wake();
    }

    public static boolean areStale(Displayable front) {
        return stale || front != drawnFor;
    }

    /** The screen may be null. `top` is where its own area begins. */
    public static void draw(Displayable front, int top) {
        stale = false;
        drawnFor = front;
        Pane[] panes = stack;
        Image overlay = null;
        int textLength = -1;
        for (int i = 0; front != null && i < panes.length; i++) {
            if (panes[i].layer != Pane.OBSERVERS && panes[i].isOver(front)) {
                if (overlay == null) {
                    overlay = Images.createBlank(Phone.width(), Phone.height(), 0);
                }
                Graphics g = overlay.getGraphics();
                g.translate(0, top);
                g.clipRect(0, 0, front.getWidth(), front.getHeight());
                panes[i].draw(front, g);
                textLength = Math.max(textLength, panes[i].textLength());
            }
        }
        Phone.setOverlay(overlay, textLength);
    }

    /** Returns whether a pane took the event. */
    public static boolean dispatch(Displayable front, int type, int value, int y) {
        boolean isKey = type <= Input.KEY_REPEAT;
        if (!isKey && type != Input.CHARACTER && !Phone.hasPointer()) {
            return false;
        }
        boolean begins = type == Input.KEY_DOWN || type == Input.POINTER_PRESS || type == Input.CHARACTER;
        Pane owner = begins ? null : isKey ? KEY_OWNERS[value] : pointerOwner;
        if (owner != null) {
            offer(owner, front, type, value, y);
            return true;
        }
        Pane[] panes = stack;
        for (int i = panes.length - 1; i >= 0 && owner == null; i--) {
            boolean maySee = (begins || panes[i].layer == Pane.OBSERVERS) && panes[i].isOver(front);
            if (maySee && offer(panes[i], front, type, value, y)) {
                owner = panes[i];
            }
        }
        if (type == Input.KEY_DOWN) {
            KEY_OWNERS[value] = owner;
        } else if (type == Input.POINTER_PRESS) {
            pointerOwner = owner;
        }
        return owner != null;
    }

    private static boolean offer(Pane pane, Displayable front, int type, int value, int y) {
        if (type == Input.CHARACTER) {
            return pane.onCharacter((char) value);
        }
        return type <= Input.KEY_REPEAT ? pane.onKey(type, value) : pane.onPointer(front, type, value, y);
    }
}
