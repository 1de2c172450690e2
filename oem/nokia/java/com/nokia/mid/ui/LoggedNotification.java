package com.nokia.mid.ui;

import softkey.vm.Machine;

/** The phone has no home screen, so only a notification's text is shown, in the log, and nobody answers it. */
final class LoggedNotification extends SoftNotification {
    static final int NOT_POSTED = -1;

    private static int lastId;

    private int id;
    private String text = "";

    LoggedNotification(int id) {
        this.id = id;
    }

    public int getId() {
        return id;
    }

    public void post() {
        if (id <= 0) {
            id = ++lastId;
        }
        Machine.log(Machine.INFO, "notification", text);
    }

    public void remove() {
        id = NOT_POSTED;
    }

    public void setText(String newText, String groupText) {
        text = newText == null ? "" : newText;
    }

    public void setListener(SoftNotificationListener listener) {
    }

    public void setSoftkeyLabels(String softkey1Label, String softkey2Label) {
    }

    public void setImage(byte[] image) {
    }
}
