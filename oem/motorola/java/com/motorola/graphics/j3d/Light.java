package com.motorola.graphics.j3d;

public class Light {
    private static final int FULL = 4096;

    private Vector3D direction;
    private int dirIntensity;
    private int ambIntensity;

    public Light() {
        this(new Vector3D(0, 0, FULL), FULL, 0);
    }

    public Light(Vector3D direction, int dirIntensity, int ambIntensity) {
        setDirection(direction);
        this.dirIntensity = dirIntensity;
        this.ambIntensity = ambIntensity;
    }

    public Vector3D getDirection() {
        return direction;
    }

    public void setDirection(Vector3D direction) {
        if (direction == null) {
            throw new NullPointerException("direction");
        }
        this.direction = direction;
    }

    public int getDirIntensity() {
        return dirIntensity;
    }

    public void setDirIntensity(int dirIntensity) {
        this.dirIntensity = dirIntensity;
    }

    public int getAmbIntensity() {
        return ambIntensity;
    }

    public void setAmbIntensity(int ambIntensity) {
        this.ambIntensity = ambIntensity;
    }

    final com.mascotcapsule.micro3d.v3.Light toEngine() {
        return new com.mascotcapsule.micro3d.v3.Light(direction.toEngine(), dirIntensity, ambIntensity);
    }
}
