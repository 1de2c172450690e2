package com.siemens.mp.game;

import javax.microedition.lcdui.Graphics;

public class GraphicObject {
    boolean visible = true;

    protected GraphicObject() {
    }

    public boolean getVisible() {
        return visible;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    /** A plain GraphicObject has no picture. */
    void draw(Graphics g) {
    }
}
