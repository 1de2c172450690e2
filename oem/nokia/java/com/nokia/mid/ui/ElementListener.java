package com.nokia.mid.ui;

public interface ElementListener {
    int BACK = -1;

    void notifyElementSelected(CategoryBar bar, int selectedIndex);
}
