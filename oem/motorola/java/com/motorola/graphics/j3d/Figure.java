package com.motorola.graphics.j3d;

import java.io.IOException;

public class Figure {
    final com.mascotcapsule.micro3d.v3.Figure engine;

    public Figure(byte[] data) {
        engine = new com.mascotcapsule.micro3d.v3.Figure(data);
    }

    public Figure(String name) throws IOException {
        engine = new com.mascotcapsule.micro3d.v3.Figure(name);
    }

    public void setPosture(ActionTable table, int action, int frame) {
        engine.setPosture(table.engine, action, frame);
    }

    public void setTexture(Texture texture) {
        engine.setTexture(texture.engine);
    }
}
