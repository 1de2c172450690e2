package com.mascotcapsule.micro3d.v3;

import java.io.IOException;

public class Texture {
    /** If not, it is a sphere map. */
    final boolean isForModel;
    private int nativeHandle;

    public Texture(byte[] b, boolean isForModel) {
        this.isForModel = isForModel;
        load(b);
    }

    public Texture(String name, boolean isForModel) throws IOException {
        this(Checks.resource(name), isForModel);
    }

    public final native void dispose();

    private native void load(byte[] file);
}
