package com.nokia.mid.ui;

public interface PopupListListener {
    void itemSelected(PopupList list, PopupListItem item);

    void listDismissed(PopupList list);
}
