package com.motorola.graphics.j3d;

public class Util3D {
    private Util3D() {
    }

    public static final int sqrt(int value) {
        if (value < 0) {
            throw new IllegalArgumentException("the root of " + value);
        }
        return com.mascotcapsule.micro3d.v3.Util3D.sqrt(value);
    }

    public static final int sin(int angle) {
        return com.mascotcapsule.micro3d.v3.Util3D.sin(angle);
    }

    public static final int cos(int angle) {
        return com.mascotcapsule.micro3d.v3.Util3D.cos(angle);
    }
}
