package com.nokia.mid.ui;

public interface TextEditorTouchControl {
    int ACTION_PANEL_MOVED = 268435456;
    int PANEL_FIXED_POSITION = 2;
    int PANEL_FLOATING = 3;
    int PANEL_OFF = 1;

    void setPanelMode(int mode);

    int getPanelMode();

    void setPanelPosition(int x, int y);

    int getPanelWidth();

    int getPanelHeight();

    int getPanelX();

    int getPanelY();

    void setTouchEnabled(boolean enabled);

    boolean isTouchEnabled();

    void setCaret(int x, int y);
}
