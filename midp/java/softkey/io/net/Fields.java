package softkey.io.net;

import java.util.Vector;

/** "Name: value" lines in their order, whose names match in any case. */
final class Fields {
    private final Vector names = new Vector();
    private final Vector values = new Vector();

    Fields() {
    }

    Fields(String[] lines, int first) {
        for (int i = first; i < lines.length; i++) {
            String line = lines[i];
            int colon = line.indexOf(':');
            if (line.charAt(0) <= ' ' && !values.isEmpty()) {
                values.setElementAt(values.lastElement() + " " + line.trim(), values.size() - 1);
            } else if (colon > 0) {
                names.addElement(line.substring(0, colon).trim());
                values.addElement(line.substring(colon + 1).trim());
            }
        }
    }

    String name(int index) {
        return index >= 0 && index < names.size() ? (String) names.elementAt(index) : null;
    }

    String value(int index) {
        return name(index) == null ? null : (String) values.elementAt(index);
    }

    String get(String name) {
        return value(indexOf(name));
    }

    long number(String name, long fallback) {
        try {
            return Long.parseLong(get(name));
        } catch (NumberFormatException e) {
            return fallback;
        }
    }

    long date(String name, long fallback) {
        long seconds = get(name) == null ? -1 : Channel.parseDate(get(name));
        return seconds == -1 ? fallback : seconds * 1000;
    }

    void set(String name, String value) {
        int index = indexOf(name);
        if (index < 0) {
            names.addElement(name);
            values.addElement(value);
        } else {
            values.setElementAt(value, index);
        }
    }

    private int indexOf(String name) {
        int index = names.size() - 1;
        while (index >= 0 && !name(index).equalsIgnoreCase(name)) {
            index--;
        }
        return index;
    }
}
