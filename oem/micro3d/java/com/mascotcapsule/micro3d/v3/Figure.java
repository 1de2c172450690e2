package com.mascotcapsule.micro3d.v3;

import java.io.IOException;

public class Figure {
    private int nativeHandle;
    private Texture[] textures = {};
    /** Null after an array was set, and until one of it is selected. */
    private Texture selected;

    public Figure(byte[] b) {
        load(b);
    }

    public Figure(String name) throws IOException {
        this(Checks.resource(name));
    }

    public final native void dispose();

    public final native void setPosture(ActionTable act, int action, int frame);

    public final native int getNumPattern();

    public final native void setPattern(int idx);

    public final Texture getTexture() {
        return selected;
    }

    public final void setTexture(Texture t) {
        setTexture(new Texture[] {t});
        selected = t;
    }

    public final void setTexture(Texture[] t) {
        Checks.noneNull(t);
        for (int i = 0; i < t.length; i++) {
            Checks.require(t[i].isForModel, "the texture is a sphere map");
        }
        textures = t;
        selected = null;
    }

    public final int getNumTextures() {
        return textures.length;
    }

    public final void selectTexture(int idx) {
        Checks.require(idx >= 0 && idx < textures.length, "there is no such texture");
        selected = textures[idx];
    }

    /** One for each of the model's runs of textured polygons. */
    final Texture[] texturesInUse() {
        return selected == null ? textures : new Texture[] {selected};
    }

    private native void load(byte[] file);
}
