package com.nokia.mid.ui.locale;

public interface LocaleListener {
    void localeChanged(Locale newLocale);
}
