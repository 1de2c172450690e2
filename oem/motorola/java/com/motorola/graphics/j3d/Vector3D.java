package com.motorola.graphics.j3d;

public class Vector3D {
    public int x;
    public int y;
    public int z;

    public Vector3D() {
    }

    public Vector3D(int x, int y, int z) {
        set(x, y, z);
    }

    public int getX() {
        return x;
    }

    public void setX(int x) {
        this.x = x;
    }

    public int getY() {
        return y;
    }

    public void setY(int y) {
        this.y = y;
    }

    public int getZ() {
        return z;
    }

    public void setZ(int z) {
        this.z = z;
    }

    public void set(int newX, int newY, int newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    public void unit() {
        if ((x | y | z) == 0) {
            throw new IllegalArgumentException("a zero vector has no direction");
        }
        com.mascotcapsule.micro3d.v3.Vector3D vector = toEngine();
        vector.unit();
        take(vector);
    }

    public int innerProduct(Vector3D other) {
        return innerProduct(this, other);
    }

    public static int innerProduct(Vector3D first, Vector3D second) {
        return first.toEngine().innerProduct(second.toEngine());
    }

    public void outerProduct(Vector3D other) {
        take(com.mascotcapsule.micro3d.v3.Vector3D.outerProduct(toEngine(), other.toEngine()));
    }

    public static Vector3D outerProduct(Vector3D first, Vector3D second) {
        Vector3D product = new Vector3D(first.x, first.y, first.z);
        product.outerProduct(second);
        return product;
    }

    final com.mascotcapsule.micro3d.v3.Vector3D toEngine() {
        return new com.mascotcapsule.micro3d.v3.Vector3D(x, y, z);
    }

    final Vector3D take(com.mascotcapsule.micro3d.v3.Vector3D vector) {
        set(vector.x, vector.y, vector.z);
        return this;
    }
}
