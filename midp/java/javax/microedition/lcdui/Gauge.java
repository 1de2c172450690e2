package javax.microedition.lcdui;

import softkey.lcdui.Input;
import softkey.lcdui.TextLines;
import softkey.util.Ranges;
import softkey.vm.Machine;

public class Gauge extends Item {
    public static final int INDEFINITE = -1;
    public static final int CONTINUOUS_IDLE = 0;
    public static final int INCREMENTAL_IDLE = 1;
    public static final int CONTINUOUS_RUNNING = 2;
    public static final int INCREMENTAL_UPDATING = 3;

    /** The positions that the moving bar of an indefinite gauge goes through. */
    private static final int PHASES = 24;
    private static final int MILLIS_PER_PHASE = 50;
    /** A held key crosses the whole range in about this many repeats. */
    private static final int REPEATS_PER_RANGE = 20;
    private static final int KNOB = Theme.LINE * 2 / 3;

    final boolean userAdjustable;
    private int maximum;
    private int currentValue;
    private int updateCount;
    private int placedWidth;

    public Gauge(String label, boolean interactive, int maxValue, int initialValue) {
        super(label);
        userAdjustable = interactive;
        maximum = checkMaximum(maxValue);
        assignValue(initialValue);
    }

    public boolean isInteractive() {
        return userAdjustable;
    }

    public int getValue() {
        return currentValue;
    }

    public void setValue(int value) {
        synchronized (Window.LOCK) {
            assignValue(value);
        }
    }

    public int getMaxValue() {
        return maximum;
    }

    public void setMaxValue(int maxValue) {
        checkMaximum(maxValue);
        synchronized (Window.LOCK) {
            if ((maxValue == INDEFINITE) != (maximum == INDEFINITE)) {
                currentValue = 0;
            } else if (maxValue != INDEFINITE) {
                currentValue = Math.min(currentValue, maxValue);
            }
            maximum = maxValue;
        }
        redraw();
    }

    public void setLabel(String label) {
        super.setLabel(label);
    }

    public void setLayout(int layout) {
        super.setLayout(layout);
    }

    public void addCommand(Command command) {
        super.addCommand(command);
    }

    public void setDefaultCommand(Command command) {
        super.setDefaultCommand(command);
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        super.setItemCommandListener(listener);
    }

    public void setPreferredSize(int width, int height) {
        super.setPreferredSize(width, height);
    }

    final int leastContentWidth() {
        return 3 * Theme.LINE;
    }

    final int leastContentHeight() {
        return userAdjustable ? Theme.LINE : KNOB;
    }

    final int wantedContentWidth(int height) {
        return Theme.ITEM_WIDTH;
    }

    final int wantedContentHeight(int width) {
        return leastContentHeight();
    }

    final boolean standsAlone() {
        return true;
    }

    final void onPlaced(int width, int height) {
        placedWidth = width;
    }

    final boolean takesFocus() {
        return userAdjustable || super.takesFocus();
    }

    final boolean followsPointer() {
        return userAdjustable;
    }

    final boolean onKey(int type, int key) {
        if (!userAdjustable || key != Input.LEFT && key != Input.RIGHT || type == Input.KEY_UP) {
            return false;
        }
        long step = type == Input.KEY_REPEAT ? Math.max(maximum / REPEATS_PER_RANGE, 1) : 1;
        adjust(currentValue + (key == Input.RIGHT ? step : -step));
        return true;
    }

    final void onPointer(int type, int x, int y) {
        int travel = knobTravel(placedWidth);
        adjust(((long) (x - KNOB / 2) * maximum + travel / 2) / travel);
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
        int max = maximum;
        int value = currentValue;
        if (userAdjustable) {
            drawSlider(g, width, height, value, max);
            return;
        }
        int thickness = Math.max(KNOB * 2 / 3, 3);
        int y = (height - thickness) / 2;
        fillBar(g, Theme.TRACK, 0, y, width, thickness);
        if (max != INDEFINITE) {
            fillBar(g, Theme.ACCENT, 0, y, (int) ((long) width * value / max), thickness);
        } else if (value == CONTINUOUS_RUNNING || value == INCREMENTAL_UPDATING) {
            long steps = value == CONTINUOUS_RUNNING ? Machine.uptime() / MILLIS_PER_PHASE : updateCount;
            int swing = PHASES / 2 - Math.abs((int) (steps % PHASES) - PHASES / 2);
            int length = width / 3;
            fillBar(g, Theme.ACCENT, (width - length) * swing / (PHASES / 2), y, length, thickness);
            if (value == CONTINUOUS_RUNNING) {
                Window.animate();
            }
        }
    }

    private void drawSlider(Graphics g, int width, int height, int value, int max) {
        int travel = knobTravel(width);
        int knobX = (int) ((long) travel * value / max);
        int thickness = Theme.PAD + 1;
        int y = (height - thickness) / 2;
        fillBar(g, Theme.BORDER, KNOB / 2, y, travel, thickness);
        fillBar(g, Theme.ACCENT, KNOB / 2, y, knobX, thickness);
        g.fillArc(knobX, (height - KNOB) / 2, KNOB, KNOB, 0, 360);
        String number = String.valueOf(value);
        TextLines.drawText(g, number, Theme.NOTE, Theme.INK, width - Theme.PAD - Theme.NOTE.stringWidth(number),
                (height - Theme.NOTE.getHeight()) / 2);
    }

    private static void fillBar(Graphics g, int color, int x, int y, int width, int thickness) {
        g.setColor(color);
        g.fillRoundRect(x, y, width, thickness, thickness, thickness);
    }

    private int knobTravel(int width) {
        return Math.max(width - KNOB - Theme.NOTE.stringWidth(String.valueOf(maximum)) - 2 * Theme.PAD, 1);
    }

    private void adjust(long wanted) {
        int before = currentValue;
        synchronized (Window.LOCK) {
            assignValue((int) Math.max(0, Math.min(wanted, maximum)));
        }
        if (currentValue != before) {
            reportEdit();
        }
    }

    private int checkMaximum(int max) {
        if (max <= 0 && (userAdjustable || max != INDEFINITE)) {
            throw new IllegalArgumentException("maximum " + max);
        }
        return max;
    }

    private void assignValue(int value) {
        if (maximum != INDEFINITE) {
            currentValue = Ranges.clamp(value, 0, maximum);
        } else if (value >= CONTINUOUS_IDLE && value <= INCREMENTAL_UPDATING) {
            currentValue = value;
            updateCount = (updateCount + 1) % PHASES;
        } else {
            throw new IllegalArgumentException("no such state: " + value);
        }
        redraw();
    }
}
