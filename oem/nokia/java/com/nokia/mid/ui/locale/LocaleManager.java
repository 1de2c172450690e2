package com.nokia.mid.ui.locale;

/** The phone has the one locale of its settings, so listeners have nothing to hear. */
public class LocaleManager {
    private static final LocaleManager INSTANCE = new LocaleManager();

    /** A name such as "en-US" or "en". */
    private static final class NamedLocale implements Locale {
        private final String name = System.getProperty("microedition.locale").replace('_', '-');

        NamedLocale() {
        }

        public String getLanguage() {
            return name.substring(0, (name + '-').indexOf('-')).toLowerCase();
        }

        public String getCountry() {
            return name.indexOf('-') < 0 ? "" : name.substring(name.indexOf('-') + 1).toUpperCase();
        }

        public boolean equals(Object other) {
            return other instanceof NamedLocale && other.toString().equals(name);
        }

        public int hashCode() {
            return name.hashCode();
        }

        public String toString() {
            return name;
        }
    }

    private LocaleManager() {
    }

    public static LocaleManager getInstance() {
        return INSTANCE;
    }

    public void addLocaleListener(LocaleListener listener) {
    }

    public void removeLocaleListener(LocaleListener listener) {
    }

    public Locale[] getAvailableLocales() {
        return new Locale[] {getDefaultLocale()};
    }

    public Locale getDefaultLocale() {
        return new NamedLocale();
    }
}
