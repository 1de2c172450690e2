package javax.microedition.lcdui;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import softkey.lcdui.TextLines;

/** Shows a box for each part of the date. Selecting one opens a menu of its values. */
public class DateField extends Item {
    public static final int DATE = 1;
    public static final int TIME = 2;
    public static final int DATE_TIME = 3;

    private static final int DAY = 0;
    private static final int MONTH = 1;
    private static final int YEAR = 2;
    private static final int HOUR = 3;
    private static final int MINUTE = 4;
    private static final int[] CALENDAR_FIELDS = {
        Calendar.DAY_OF_MONTH, Calendar.MONTH, Calendar.YEAR, Calendar.HOUR_OF_DAY, Calendar.MINUTE,
    };
    private static final String[] WIDEST_TEXTS = {"00", "May", "0000", "00", "00"};
    private static final String[] MONTH_NAMES = {
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    };
    private static final int YEARS_EACH_WAY = 100;
    private static final int BOX_HEIGHT = Theme.LINE + 2 * Theme.PAD;

    private final TimeZone zone;
    private int inputMode;
    /** Null while the field is not initialised. */
    private int[] parts;
    private int focusedPart;
    private int placedWidth;

    public DateField(String label, int mode) {
        this(label, mode, null);
    }

    public DateField(String label, int mode, TimeZone timeZone) {
        super(label);
        zone = timeZone == null ? TimeZone.getDefault() : timeZone;
        assignMode(mode);
    }

    public Date getDate() {
        int[] values = parts;
        if (values == null) {
            return null;
        }
        Calendar calendar = Calendar.getInstance(zone);
        calendar.setTime(new Date(0));
        for (int part = DAY; part <= MINUTE; part++) {
            calendar.set(CALENDAR_FIELDS[part], values[part]);
        }
        calendar.set(Calendar.SECOND, 0);
        calendar.set(Calendar.MILLISECOND, 0);
        return calendar.getTime();
    }

    public void setDate(Date date) {
        int[] values = date == null ? null : partsOf(date);
        boolean beyondFirstDay = values != null && (values[YEAR] != 1970 || values[MONTH] != 0 || values[DAY] != 1);
        assignParts(inputMode == TIME && beyondFirstDay ? null : values);
    }

    public int getInputMode() {
        return inputMode;
    }

    public void setInputMode(int mode) {
        assignMode(mode);
        assignParts(parts);
        relayout();
    }

    final int leastContentWidth() {
        return spanWidth(firstPart(), inputMode == TIME ? MINUTE : YEAR);
    }

    final int leastContentHeight() {
        return BOX_HEIGHT;
    }

    final int wantedContentWidth(int height) {
        return hasDirective(LAYOUT_2) ? spanWidth(firstPart(), lastPart()) : Theme.ITEM_WIDTH;
    }

    final int wantedContentHeight(int width) {
        return partTop(lastPart(), width) + BOX_HEIGHT;
    }

    final boolean standsAlone() {
        return true;
    }

    final void onPlaced(int width, int height) {
        placedWidth = width;
    }

    final void drawContent(Graphics g, int width, int height, boolean focused) {
        int[] values = parts;
        for (int part = firstPart(); part <= lastPart(); part++) {
            int x = partLeft(part, width);
            int y = partTop(part, width);
            boolean current = focused && part == focusedPart;
            if (current) {
                Theme.fillBox(g, Theme.ACCENT, x, y, boxWidth(part), BOX_HEIGHT);
            } else {
                Theme.drawField(g, x, y, boxWidth(part), BOX_HEIGHT, false);
            }
            String text = values == null ? "--" : format(part, values[part]);
            TextLines.drawText(g, text, Theme.TEXT, current ? Theme.WHITE : Theme.INK,
                    x + (boxWidth(part) - Theme.TEXT.stringWidth(text)) / 2, y + Theme.PAD);
            if (part == HOUR) {
                TextLines.drawText(g, ":", Theme.TEXT, Theme.INK, x + boxWidth(part), y + Theme.PAD - 1);
            }
        }
    }

    final boolean takesFocus() {
        return true;
    }

    final boolean stepFocus(int direction) {
        int next = focusedPart + (direction == Canvas.RIGHT ? 1 : direction == Canvas.LEFT ? -1 : 0);
        boolean moves = next != focusedPart && next >= firstPart() && next <= lastPart();
        if (moves) {
            focusedPart = next;
        }
        return moves;
    }

    final String actionLabel() {
        return "Change";
    }

    final boolean activate() {
        final int part = focusedPart;
        final int[] values = parts == null ? partsOf(new Date()) : parts;
        final int first = part == DAY ? 1 : part == YEAR ? values[YEAR] - YEARS_EACH_WAY : 0;
        int[] counts = {daysInMonth(values), MONTH_NAMES.length, 2 * YEARS_EACH_WAY + 1, 24, 60};
        String[] texts = new String[counts[part]];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = format(part, first + i);
        }
        Window.openMenu(new Menu(texts, null, values[part] - first, new Menu.Listener() {
            public void chosen(int index) {
                edit(values, part, first + index);
            }
        }));
        return true;
    }

    final void onTap(int x, int y) {
        for (int part = firstPart(); part <= lastPart(); part++) {
            int insideX = x - partLeft(part, placedWidth);
            int insideY = y - partTop(part, placedWidth);
            if (insideX >= 0 && insideX < boxWidth(part) && insideY >= 0 && insideY < BOX_HEIGHT) {
                focusedPart = part;
                activate();
            }
        }
    }

    final void edit(int[] values, int part, int value) {
        values[part] = value;
        values[DAY] = Math.min(values[DAY], daysInMonth(values));
        assignParts(values);
        reportEdit();
    }

    private void assignMode(int mode) {
        if (mode < DATE || mode > DATE_TIME) {
            throw new IllegalArgumentException("no such input mode: " + mode);
        }
        inputMode = mode;
        focusedPart = firstPart();
    }

    /** The parts that the mode leaves out take their values from the start of 1970. */
    private void assignParts(int[] values) {
        if (values == null || inputMode == DATE_TIME) {
            parts = values;
        } else if (inputMode == DATE) {
            parts = new int[] {values[DAY], values[MONTH], values[YEAR], 0, 0};
        } else {
            parts = new int[] {1, Calendar.JANUARY, 1970, values[HOUR], values[MINUTE]};
        }
        redraw();
    }

    private int[] partsOf(Date date) {
        Calendar calendar = Calendar.getInstance(zone);
        calendar.setTime(date);
        int[] values = new int[CALENDAR_FIELDS.length];
        for (int part = DAY; part <= MINUTE; part++) {
            values[part] = calendar.get(CALENDAR_FIELDS[part]);
        }
        return values;
    }

    private static int daysInMonth(int[] values) {
        int month = values[MONTH];
        int year = values[YEAR];
        if (month == Calendar.FEBRUARY) {
            return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        }
        boolean thirty = month == Calendar.APRIL || month == Calendar.JUNE || month == Calendar.SEPTEMBER
                || month == Calendar.NOVEMBER;
        return thirty ? 30 : 31;
    }

    private static String format(int part, int value) {
        if (part == MONTH) {
            return MONTH_NAMES[value];
        }
        return part >= HOUR && value < 10 ? "0" + value : String.valueOf(value);
    }

    private int firstPart() {
        return inputMode == TIME ? HOUR : DAY;
    }

    private int lastPart() {
        return inputMode == DATE ? YEAR : MINUTE;
    }

    private static int boxWidth(int part) {
        return Theme.TEXT.stringWidth(WIDEST_TEXTS[part]) + 2 * Theme.PAD + 2;
    }

    private static int gapAfter(int part) {
        return part == HOUR ? Theme.TEXT.charWidth(':') : part == YEAR ? 3 * Theme.PAD : Theme.PAD;
    }

    private static int spanWidth(int first, int last) {
        int width = boxWidth(last);
        for (int part = first; part < last; part++) {
            width += boxWidth(part) + gapAfter(part);
        }
        return width;
    }

    /** The time goes below the date where they do not fit side by side. */
    private boolean isOnSecondRow(int part, int width) {
        return inputMode == DATE_TIME && part >= HOUR && spanWidth(DAY, MINUTE) > width;
    }

    private int partLeft(int part, int width) {
        return spanWidth(isOnSecondRow(part, width) ? HOUR : firstPart(), part) - boxWidth(part);
    }

    private int partTop(int part, int width) {
        return isOnSecondRow(part, width) ? BOX_HEIGHT + Theme.PAD : 0;
    }
}
