package com.nokia.mid.ui.locale;

public interface Locale {
    String getCountry();

    String getLanguage();

    boolean equals(Object locale);
}
