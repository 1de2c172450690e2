package com.mascotcapsule.micro3d.v3;

public class FigureLayout {
    private static final int DEFAULT_SCALE = 512;

    private AffineTrans view;
    private AffineTrans[] choices;
    private int centerX;
    private int centerY;
    private int scaleX;
    private int scaleY;
    private int parallelWidth;
    private int parallelHeight;
    /** The command, with its arguments, for the projection that was set last. */
    private int[] projection;

    public FigureLayout() {
        this(null, DEFAULT_SCALE, DEFAULT_SCALE, 0, 0);
    }

    public FigureLayout(AffineTrans trans, int sx, int sy, int cx, int cy) {
        setAffineTrans(trans);
        setScale(sx, sy);
        setCenter(cx, cy);
    }

    public final AffineTrans getAffineTrans() {
        return view;
    }

    public final void setAffineTrans(AffineTrans trans) {
        view = trans;
        if (trans == null) {
            view = new AffineTrans();
            view.setIdentity();
        }
    }

    public final void setAffineTrans(AffineTrans[] trans) {
        Checks.noneNull(trans);
        choices = trans;
    }

    public final void setAffineTransArray(AffineTrans[] trans) {
        setAffineTrans(trans);
    }

    public final void selectAffineTrans(int idx) {
        Checks.require(choices != null && idx >= 0 && idx < choices.length, "there is no such matrix");
        setAffineTrans(choices[idx]);
    }

    public final int getCenterX() {
        return centerX;
    }

    public final int getCenterY() {
        return centerY;
    }

    public final void setCenter(int cx, int cy) {
        centerX = cx;
        centerY = cy;
    }

    public final int getScaleX() {
        return scaleX;
    }

    public final int getScaleY() {
        return scaleY;
    }

    public final void setScale(int sx, int sy) {
        scaleX = sx;
        scaleY = sy;
        projection = new int[] {Graphics3D.COMMAND_PARALLEL_SCALE, sx, sy};
    }

    public final int getParallelWidth() {
        return parallelWidth;
    }

    public final int getParallelHeight() {
        return parallelHeight;
    }

    public final void setParallelSize(int w, int h) {
        requireSize(w, h);
        parallelWidth = w;
        parallelHeight = h;
        projection = new int[] {Graphics3D.COMMAND_PARALLEL_SIZE, w, h};
    }

    public final void setPerspective(int zNear, int zFar, int angle) {
        requirePlanes(zNear, zFar);
        Checks.require(angle > 0 && angle < Util3D.ONE / 2, "the angle must be from 1 to 2047");
        projection = new int[] {Graphics3D.COMMAND_PERSPECTIVE_FOV, zNear, zFar, angle};
    }

    public final void setPerspective(int zNear, int zFar, int width, int height) {
        requirePlanes(zNear, zFar);
        requireSize(width, height);
        projection = new int[] {Graphics3D.COMMAND_PERSPECTIVE_WH, zNear, zFar, width, height};
    }

    /** Adds its commands to a list, and returns where the next goes. */
    final int writeCommands(int[] list, int start) {
        int at = start;
        list[at++] = Graphics3D.COMMAND_CENTER;
        list[at++] = centerX;
        list[at++] = centerY;
        System.arraycopy(projection, 0, list, at, projection.length);
        return at + projection.length;
    }

    /** The view, and then those that a command list may choose. With no array, the view is the only choice. */
    final int[] allMatrices() {
        AffineTrans[] others = choices != null ? choices : new AffineTrans[] {view};
        int[] matrices = new int[(1 + others.length) * AffineTrans.SIZE];
        view.get(matrices);
        for (int i = 0; i < others.length; i++) {
            others[i].get(matrices, (1 + i) * AffineTrans.SIZE);
        }
        return matrices;
    }

    private static void requirePlanes(int near, int far) {
        Checks.require(near >= 1 && near < far && far <= Short.MAX_VALUE, "the planes must be in order, from 1 to 32767");
    }

    private static void requireSize(int width, int height) {
        Checks.require(width >= 0 && height >= 0, "the size is negative");
    }
}
