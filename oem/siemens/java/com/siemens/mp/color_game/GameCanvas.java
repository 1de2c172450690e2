package com.siemens.mp.color_game;

/** MIDP 2.0 took this class over unchanged. */
public abstract class GameCanvas extends javax.microedition.lcdui.game.GameCanvas {
    protected GameCanvas(boolean suppressKeyEvents) {
        super(suppressKeyEvents);
    }
}
