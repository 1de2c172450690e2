package softkey.media;

import javax.microedition.media.control.MetaDataControl;

final class MetaData implements MetaDataControl {
    private final String[] keysAndValues;

    MetaData(String[] keysAndValues) {
        this.keysAndValues = keysAndValues;
    }

    public String[] getKeys() {
        // The list must never be empty, though a value may be null.
        if (keysAndValues.length == 0) {
            return new String[] {TITLE_KEY};
        }
        String[] keys = new String[keysAndValues.length / 2];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = keysAndValues[2 * i];
        }
        return keys;
    }

    public String getKeyValue(String key) {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            if (keysAndValues[i].equals(key)) {
                return keysAndValues[i + 1];
            }
        }
        if (AUTHOR_KEY.equals(key) || COPYRIGHT_KEY.equals(key) || DATE_KEY.equals(key) || TITLE_KEY.equals(key)) {
            return null;
        }
        throw new IllegalArgumentException("no key " + key);
    }
}
