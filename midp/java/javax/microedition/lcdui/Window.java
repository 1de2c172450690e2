package javax.microedition.lcdui;

import softkey.lcdui.Alarm;
import softkey.lcdui.EventThread;
import softkey.lcdui.Phone;
import softkey.lcdui.Toolkit;
import softkey.lcdui.Turn;

/** Decides what is on the display, and has it painted and presented. */
class Window extends Toolkit {
    /** Guards changes to screens and items. It is never held during a call into the game. */
    static final Object LOCK = new Object();
    static final int WIDTH = Phone.width();
    static final int HEIGHT = Phone.height();
    /** It keeps its pixels from one paint to the next. */
    static final Image SCREEN = Image.createScreen(WIDTH, HEIGHT);

    private static final int ANIMATION_MILLIS = 50;
    private static final Alarm ANIMATION = new Alarm() {
        public void run() {
            redraw();
        }
    };

    static Displayable requested;
    static boolean foreground = true;
    /** What has the display and the input: the current screen, its menu, or null. */
    static Displayable front;

    private static Displayable current;
    private static boolean changePending;
    private static boolean hiding;
    private static boolean stale;
    private static Thread painter;

    private final InputRouter router;

    private Window() {
        router = new InputRouter();
    }

    /** For a subclass that takes over from the window that is installed. */
    Window(Window earlier) {
        router = earlier.router;
    }

    static void install() {
        synchronized (LOCK) {
            if (instance == null) {
                instance = new Window();
            }
        }
        EventThread.start();
    }

    static void request(Displayable next) {
        synchronized (LOCK) {
            requested = next;
            // Showing an Alert again starts its time again.
            changePending = next != current || next instanceof Alert;
        }
        next.invalidateAll();
        Phone.wake();
    }

    /** Has all that the system draws drawn again: everything but a Canvas's own area. */
    static void redraw() {
        if (!stale) {
            stale = true;
            Phone.wake();
        }
    }

    /** Called while drawing something that moves. */
    static void animate() {
        if (!ANIMATION.isSet()) {
            ANIMATION.set(ANIMATION_MILLIS);
        }
    }

    static void openMenu(Menu menu) {
        if (front != null) {
            drawSystemParts(front);
            bringToFront(menu);
        }
    }

    static void closeMenu() {
        bringToFront(current);
    }

    /** Paints what is pending on the caller's thread. */
    static void service(Canvas canvas) {
        if (painter == Thread.currentThread() || canvas != requested && canvas != front) {
            return;
        }
        EventThread.release();
        boolean hasTurn = Turn.takeUnlessStuck();
        boolean presented;
        try {
            if (hasTurn && canvas == requested) {
                changeScreen();
            }
            presented = canvas == front && paint();
        } finally {
            if (hasTurn) {
                Turn.give();
            }
        }
        if (presented) {
            Phone.awaitTick();
        }
    }

    public void dispatch(int type, int value, int y) {
        changeScreen();
        router.route(front, type, value, y);
    }

    public void setForeground(boolean isForeground) {
        foreground = isForeground;
        bringToFront(isForeground ? current : null);
    }

    public boolean needsRefresh() {
        Displayable target = front;
        return painter == null && (changePending || target != null && (stale || target.needsPaint()));
    }

    public boolean refresh() {
        changeScreen();
        return !changePending && paint();
    }

    public int keyStates(Canvas canvas) {
        canvas.pollsKeyStates = true;
        claimDisplay(canvas);
        return canvas == front ? Phone.pollGameKeys() : 0;
    }

    public void flush(Canvas canvas, Image buffer, int x, int y, int width, int height) {
        claimDisplay(canvas);
        synchronized (LOCK) {
            if (canvas == front && width > 0 && height > 0) {
                canvas.copyToScreen(buffer, x, y, width, height);
                drawSystemParts(canvas);
                Phone.present(SCREEN);
            }
        }
        Phone.awaitTick();
    }

    public void suppressGameKeys(Canvas canvas, boolean suppress) {
        canvas.suppressesGameKeys = suppress;
    }

    public Canvas shownCanvas() {
        Displayable shown = front;
        return shown instanceof Canvas ? (Canvas) shown : null;
    }

    private static void claimDisplay(Canvas canvas) {
        // A game loop that runs inside startApp or a callback would otherwise never get its screen.
        if (changePending && canvas == requested && Turn.tryTake()) {
            EventThread.release();
            try {
                changeScreen();
            } finally {
                Turn.give();
            }
        }
    }

    private static void changeScreen() {
        if (!changePending || hiding) {
            return;
        }
        Displayable old = current;
        hideFront();
        if (old != null) {
            old.onReplaced();
        }
        synchronized (LOCK) {
            current = requested;
            changePending = false;
        }
        bringToFront(foreground ? current : null);
    }

    private static void bringToFront(Displayable next) {
        hideFront();
        if (next != null) {
            next.reportSize();
            Phone.prepareScreen();
            front = next;
            next.invalidateAll();
            next.onShow();
        }
    }

    private static void hideFront() {
        Displayable old;
        synchronized (LOCK) {
            old = front;
            front = null;
        }
        if (old != null) {
            hiding = true;
            try {
                old.onHide();
            } finally {
                hiding = false;
            }
        }
    }

    private static boolean paint() {
        Displayable target = front;
        if (target == null || EventThread.isStopped()) {
            return false;
        }
        target.reportSize();
        synchronized (LOCK) {
            if (painter != null || target != front || !stale && !target.needsPaint()) {
                return false;
            }
            painter = Thread.currentThread();
        }
        try {
            drawSystemParts(target);
            target.paintGameArea();
            Phone.present(SCREEN);
        } finally {
            painter = null;
        }
        if (instance.needsRefresh()) {
            Phone.wake();
        }
        return true;
    }

    private static void drawSystemParts(Displayable target) {
        if (stale) {
            stale = false;
            target.drawContent();
            SoftKeys keys = new SoftKeys(target);
            target.drawBars(keys);
            Item focus = target.focusedItem();
            int textLength = focus instanceof TextField ? ((TextField) focus).editableLength() : -1;
            Phone.describe(target.screenKind(), keys.leftLabel(), keys.rightLabel(), textLength,
                    HEIGHT - target.areaBottom());
        }
    }
}
