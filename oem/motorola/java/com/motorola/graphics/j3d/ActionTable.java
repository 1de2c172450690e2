package com.motorola.graphics.j3d;

import java.io.IOException;

public class ActionTable {
    final com.mascotcapsule.micro3d.v3.ActionTable engine;

    public ActionTable(byte[] data) {
        engine = new com.mascotcapsule.micro3d.v3.ActionTable(data);
    }

    public ActionTable(String name) throws IOException {
        engine = new com.mascotcapsule.micro3d.v3.ActionTable(name);
    }

    public final int getNumAction() {
        return engine.getNumActions();
    }

    public final int getNumFrame(int action) {
        return engine.getNumFrames(action);
    }
}
