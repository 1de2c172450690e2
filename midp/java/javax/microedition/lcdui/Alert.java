package javax.microedition.lcdui;

import java.util.Vector;
import softkey.lcdui.Alarm;

public class Alert extends Screen {
    public static final int FOREVER = -2;
    public static final Command DISMISS_COMMAND = new Command("", Command.OK, 0);

    private static final int DEFAULT_TIMEOUT = 2000;
    private static final Command[] ONLY_DISMISS = {DISMISS_COMMAND};

    /** What the default listener goes on to. An Alert that has none stays on the display. */
    Displayable successor;

    private final StringItem message;
    private final ImageItem picture;
    private AlertType alertType;
    private Gauge indicatorGauge;
    private int timeoutMillis = DEFAULT_TIMEOUT;
    private final Alarm expiry = new Alarm() {
        public void run() {
            expire();
        }
    };

    public Alert(String title) {
        this(title, null, null, null);
    }

    public Alert(String title, String text, Image image, AlertType type) {
        super(title);
        message = new StringItem(null, text);
        picture = new ImageItem(null, image, Item.LAYOUT_DEFAULT, null);
        alertType = type;
        page.centred = true;
        arrange();
    }

    public int getDefaultTimeout() {
        return DEFAULT_TIMEOUT;
    }

    public int getTimeout() {
        return effectiveTimeout();
    }

    public void setTimeout(int time) {
        if (time <= 0 && time != FOREVER) {
            throw new IllegalArgumentException("timeout " + time);
        }
        timeoutMillis = time;
        if (Window.front == this) {
            startTimer();
        }
    }

    public AlertType getType() {
        return alertType;
    }

    public void setType(AlertType type) {
        alertType = type;
        arrange();
    }

    public String getString() {
        return message.getText();
    }

    public void setString(String text) {
        message.setText(text);
        arrange();
    }

    public Image getImage() {
        return picture.getImage();
    }

    public void setImage(Image image) {
        picture.setImage(image);
        arrange();
    }

    public Gauge getIndicator() {
        return indicatorGauge;
    }

    public void setIndicator(Gauge indicator) {
        synchronized (Window.LOCK) {
            if (indicator != null && indicator != indicatorGauge && !isFitIndicator(indicator)) {
                throw new IllegalArgumentException("an indicator must be a bare, unowned, non-interactive Gauge");
            }
            if (indicatorGauge != null) {
                indicatorGauge.owner = null;
            }
            indicatorGauge = indicator;
            if (indicator != null) {
                indicator.owner = this;
            }
            arrange();
        }
    }

    public void addCommand(Command command) {
        if (command != DISMISS_COMMAND) {
            super.addCommand(command);
        }
    }

    public void removeCommand(Command command) {
        super.removeCommand(command);
        if (Window.front == this && !expiry.isSet()) {
            startTimer();
        }
    }

    public void setCommandListener(CommandListener listener) {
        super.setCommandListener(listener);
    }

    final int screenKind() {
        return KIND_ALERT;
    }

    final Command[] offeredCommands() {
        Command[] commands = screenCommands;
        return commands.length == 0 ? ONLY_DISMISS : commands;
    }

    final void fireCommand(Command command) {
        expiry.cancel();
        if (commandListener != null) {
            super.fireCommand(command);
        } else if (successor != null && Window.requested == this) {
            Window.request(successor);
        }
    }

    final void onShow() {
        super.onShow();
        startTimer();
    }

    final void onHide() {
        expiry.cancel();
    }

    final void expire() {
        if (Window.requested == this && effectiveTimeout() != FOREVER) {
            fireCommand(offeredCommands()[0]);
        }
    }

    private void startTimer() {
        if (timeoutMillis == FOREVER) {
            expiry.cancel();
        } else {
            expiry.set(timeoutMillis);
        }
    }

    private int effectiveTimeout() {
        return screenCommands.length > 1 || !fits(page.items) ? FOREVER : timeoutMillis;
    }

    private boolean fits(Item[] items) {
        return new PageLayout(items, areaWidth()).height <= areaHeight();
    }

    private static boolean isFitIndicator(Gauge gauge) {
        return !gauge.userAdjustable && gauge.owner == null && gauge.itemCommands.length == 0
                && gauge.itemListener == null && gauge.labelGiven == null && gauge.lockedWidth < 0
                && gauge.lockedHeight < 0 && gauge.layoutDirectives == Item.LAYOUT_DEFAULT;
    }

    /** The badge is left out if it would make the Alert scroll, since that would also make it modal. */
    private void arrange() {
        synchronized (Window.LOCK) {
            Item[] items = itemsUnder(picture.getImage() == null ? null : picture);
            if (picture.getImage() == null && alertType != null && alertType.badgeSymbol != null) {
                Item[] withBadge = itemsUnder(new AlertBadge(alertType));
                items = fits(withBadge) ? withBadge : items;
            }
            page.setItems(items);
        }
    }

    private Item[] itemsUnder(Item heading) {
        Vector items = new Vector();
        if (heading != null) {
            heading.layoutDirectives = Item.LAYOUT_CENTER | Item.LAYOUT_NEWLINE_AFTER;
            items.addElement(heading);
        }
        // A few lines look best centred, and a page of them is easier to read flush left.
        boolean brief = message.wantedContentHeight(areaWidth()) <= 5 * Theme.LINE;
        message.layoutDirectives = brief ? Item.LAYOUT_CENTER : Item.LAYOUT_LEFT;
        items.addElement(message);
        if (indicatorGauge != null) {
            items.addElement(indicatorGauge);
        }
        Item[] array = new Item[items.size()];
        items.copyInto(array);
        return array;
    }
}
