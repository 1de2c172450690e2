package com.motorola.graphics.j3d;

import softkey.lcdui.Phone;

public class FigureLayout {
    private final com.mascotcapsule.micro3d.v3.FigureLayout engine =
            new com.mascotcapsule.micro3d.v3.FigureLayout();
    private AffineTrans affineTrans;

    public FigureLayout() {
        engine.setCenter(Phone.width() / 2, Phone.height() / 2);
    }

    public FigureLayout(AffineTrans affineTrans, int scaleX, int scaleY, int centerX, int centerY) {
        this.affineTrans = affineTrans;
        engine.setScale(scaleX, scaleY);
        engine.setCenter(centerX, centerY);
    }

    public AffineTrans getAffineTrans() {
        return affineTrans;
    }

    public void setAffineTrans(AffineTrans affineTrans) {
        this.affineTrans = affineTrans;
    }

    public int getScaleX() {
        return engine.getScaleX();
    }

    public int getScaleY() {
        return engine.getScaleY();
    }

    public void setScale(int x, int y) {
        engine.setScale(x, y);
    }

    public int getCenterX() {
        return engine.getCenterX();
    }

    public int getCenterY() {
        return engine.getCenterY();
    }

    public void setCenter(int x, int y) {
        engine.setCenter(x, y);
    }

    final com.mascotcapsule.micro3d.v3.FigureLayout toEngine() {
        engine.setAffineTrans(affineTrans == null ? null : affineTrans.toEngine());
        return engine;
    }
}
