package com.mascotcapsule.micro3d.v3;

public class Vector3D {
    public int x;
    public int y;
    public int z;

    public Vector3D() {
    }

    public Vector3D(Vector3D v) {
        set(v);
    }

    public Vector3D(int x, int y, int z) {
        set(x, y, z);
    }

    public final int getX() {
        return x;
    }

    public final int getY() {
        return y;
    }

    public final int getZ() {
        return z;
    }

    public final void setX(int x) {
        this.x = x;
    }

    public final void setY(int y) {
        this.y = y;
    }

    public final void setZ(int z) {
        this.z = z;
    }

    public final void set(Vector3D v) {
        set(v.x, v.y, v.z);
    }

    public final void set(int x, int y, int z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public final void unit() {
        setToUnit(x, y, z);
    }

    public final int innerProduct(Vector3D v) {
        return x * v.x + y * v.y + z * v.z;
    }

    public final void outerProduct(Vector3D v) {
        set(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    public static final int innerProduct(Vector3D v1, Vector3D v2) {
        return v1.innerProduct(v2);
    }

    public static final Vector3D outerProduct(Vector3D v1, Vector3D v2) {
        Vector3D product = new Vector3D(v1);
        product.outerProduct(v2);
        return product;
    }

    /** The direction of the outer product, which is right even where the product would overflow. */
    static Vector3D unitAcross(Vector3D a, Vector3D b) {
        Vector3D result = new Vector3D();
        result.setToUnit((long) a.y * b.z - (long) a.z * b.y, (long) a.z * b.x - (long) a.x * b.z,
                (long) a.x * b.y - (long) a.y * b.x);
        return result;
    }

    private void setToUnit(double towardsX, double towardsY, double towardsZ) {
        double length = Math.sqrt(towardsX * towardsX + towardsY * towardsY + towardsZ * towardsZ);
        if (length == 0) {
            set(0, 0, Util3D.ONE);
        } else {
            set((int) (towardsX * Util3D.ONE / length), (int) (towardsY * Util3D.ONE / length),
                    (int) (towardsZ * Util3D.ONE / length));
        }
    }
}
