package com.mascotcapsule.micro3d.v3;

import java.io.IOException;

public class ActionTable {
    private int nativeHandle;

    public ActionTable(byte[] b) {
        load(b);
    }

    public ActionTable(String name) throws IOException {
        this(Checks.resource(name));
    }

    public final native void dispose();

    public final int getNumAction() {
        return getNumActions();
    }

    public final native int getNumActions();

    public final int getNumFrame(int idx) {
        return getNumFrames(idx);
    }

    public final native int getNumFrames(int idx);

    private native void load(byte[] file);
}
