package com.mascotcapsule.micro3d.v3;

public class Light {
    private Vector3D direction;
    private int directional;
    private int ambient;

    public Light() {
        this(new Vector3D(0, 0, Util3D.ONE), Util3D.ONE, 0);
    }

    public Light(Vector3D dir, int dirIntensity, int ambIntensity) {
        setParallelLightDirection(dir);
        directional = dirIntensity;
        ambient = ambIntensity;
    }

    public final Vector3D getParallelLightDirection() {
        return direction;
    }

    public final void setParallelLightDirection(Vector3D v) {
        Checks.notNull(v);
        direction = v;
    }

    public final int getParallelLightIntensity() {
        return directional;
    }

    public final void setParallelLightIntensity(int p) {
        directional = p;
    }

    public final int getAmbientIntensity() {
        return ambient;
    }

    public final void setAmbientIntensity(int p) {
        ambient = p;
    }

    public final Vector3D getDirection() {
        return direction;
    }

    public final void setDirection(Vector3D v) {
        setParallelLightDirection(v);
    }

    public final int getDirIntensity() {
        return directional;
    }

    public final void setDirIntensity(int p) {
        directional = p;
    }

    public final int getAmbIntensity() {
        return ambient;
    }

    public final void setAmbIntensity(int p) {
        ambient = p;
    }

    /** Adds its commands to a list, and returns where the next goes. */
    final int writeCommands(int[] list, int start) {
        int at = start;
        list[at++] = Graphics3D.COMMAND_AMBIENT_LIGHT;
        list[at++] = ambient;
        list[at++] = Graphics3D.COMMAND_DIRECTION_LIGHT;
        list[at++] = direction.x;
        list[at++] = direction.y;
        list[at++] = direction.z;
        list[at++] = directional;
        return at;
    }
}
