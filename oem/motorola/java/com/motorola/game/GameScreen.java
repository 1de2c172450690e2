package com.motorola.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;
import softkey.lcdui.Toolkit;

public abstract class GameScreen extends GameCanvas {
    public static final int UP_KEY = 1;
    public static final int DOWN_KEY = 2;
    public static final int LEFT_KEY = 4;
    public static final int RIGHT_KEY = 8;
    public static final int FIRE_KEY = 16;
    public static final int GAME_A_KEY = 32;
    public static final int GAME_B_KEY = 64;
    public static final int GAME_C_KEY = 128;
    public static final int GAME_D_KEY = 256;
    public static final int PRIORITY_MIN = 0;
    public static final int PRIORITY_MAX = 100;
    public static final int VOLUME_MIN = 0;
    public static final int VOLUME_MAX = 100;

    /** The game action of each bit of the key states, from the lowest. */
    private static final int[] ACTIONS = {UP, DOWN, LEFT, RIGHT, FIRE, GAME_A, GAME_B, GAME_C, GAME_D};

    private final Graphics graphics = super.getGraphics();

    public GameScreen() {
        super(false);
    }

    public static int getDisplayColor(int color) {
        if (color >>> 24 != 0) {
            throw new IllegalArgumentException("the colour is outside 0 to 0xFFFFFF");
        }
        return color;
    }

    protected Graphics getGraphics() {
        return graphics;
    }

    public void enableKeyEvents(boolean enabled) {
        Toolkit.instance.suppressGameKeys(this, !enabled);
    }

    public int getKeyStates() {
        int byAction = super.getKeyStates();
        int states = 0;
        for (int bit = 0; bit < ACTIONS.length; bit++) {
            states |= (byAction >> ACTIONS[bit] & 1) << bit;
        }
        return states;
    }

    public boolean backgroundMusicSupported() {
        return true;
    }

    public boolean soundEffectsSupported() {
        return true;
    }

    public int getMaxSoundsSupported() {
        return SoundEffect.CHANNELS;
    }

    public void playBackgroundMusic(BackgroundMusic music, boolean loop) {
        BackgroundMusic.play(music, loop);
    }

    public void playSoundEffect(SoundEffect effect, int volume, int priority) {
        effect.play(volume, priority);
    }

    public void stopAllSoundEffects() {
        SoundEffect.stopAll();
    }
}
