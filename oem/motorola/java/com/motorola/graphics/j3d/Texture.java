package com.motorola.graphics.j3d;

import java.io.IOException;

public class Texture {
    final com.mascotcapsule.micro3d.v3.Texture engine;

    public Texture(byte[] data, boolean isForModel) {
        engine = new com.mascotcapsule.micro3d.v3.Texture(data, isForModel);
    }

    public Texture(String name, boolean isForModel) throws IOException {
        engine = new com.mascotcapsule.micro3d.v3.Texture(name, isForModel);
    }
}
