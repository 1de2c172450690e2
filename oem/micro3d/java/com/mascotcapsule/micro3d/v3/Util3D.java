package com.mascotcapsule.micro3d.v3;

public class Util3D {
    /** It stands for 1.0, and also for a full turn. */
    static final int ONE = 4096;

    private Util3D() {
    }

    public static final native int sqrt(int p);

    public static final native int sin(int p);

    public static final native int cos(int p);

    /** Rounds a sum of products, one factor of each being in 4096ths. */
    static int rescale(long sum) {
        return (int) (sum + ONE / 2 >> 12);
    }
}
