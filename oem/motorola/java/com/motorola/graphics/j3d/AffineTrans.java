package com.motorola.graphics.j3d;

public class AffineTrans {
    public int m00, m01, m02, m03;
    public int m10, m11, m12, m13;
    public int m20, m21, m22, m23;

    public AffineTrans() {
    }

    public AffineTrans(int[][] rows) {
        set(rows);
    }

    public void set(int[][] rows) {
        take(new com.mascotcapsule.micro3d.v3.AffineTrans(rows));
    }

    public Vector3D transPoint(Vector3D point) {
        return new Vector3D().take(toEngine().transform(point.toEngine()));
    }

    public void multiply(AffineTrans other) {
        multiply(this, other);
    }

    public void multiply(AffineTrans first, AffineTrans second) {
        com.mascotcapsule.micro3d.v3.AffineTrans matrix = toEngine();
        matrix.mul(first.toEngine(), second.toEngine());
        take(matrix);
    }

    public void rotationX(int angle) {
        com.mascotcapsule.micro3d.v3.AffineTrans matrix = toEngine();
        matrix.rotationX(angle);
        take(matrix);
    }

    public void rotationY(int angle) {
        com.mascotcapsule.micro3d.v3.AffineTrans matrix = toEngine();
        matrix.rotationY(angle);
        take(matrix);
    }

    public void rotationZ(int angle) {
        com.mascotcapsule.micro3d.v3.AffineTrans matrix = toEngine();
        matrix.rotationZ(angle);
        take(matrix);
    }

    public void rotationV(Vector3D axis, int angle) {
        com.mascotcapsule.micro3d.v3.AffineTrans matrix = toEngine();
        matrix.rotationV(axis.toEngine(), angle);
        take(matrix);
    }

    public void setViewTrans(Vector3D position, Vector3D look, Vector3D up) {
        com.mascotcapsule.micro3d.v3.AffineTrans matrix = toEngine();
        matrix.lookAt(position.toEngine(), look.toEngine(), up.toEngine());
        take(matrix);
    }

    final com.mascotcapsule.micro3d.v3.AffineTrans toEngine() {
        return new com.mascotcapsule.micro3d.v3.AffineTrans(
                m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23);
    }

    private void take(com.mascotcapsule.micro3d.v3.AffineTrans matrix) {
        m00 = matrix.m00;
        m01 = matrix.m01;
        m02 = matrix.m02;
        m03 = matrix.m03;
        m10 = matrix.m10;
        m11 = matrix.m11;
        m12 = matrix.m12;
        m13 = matrix.m13;
        m20 = matrix.m20;
        m21 = matrix.m21;
        m22 = matrix.m22;
        m23 = matrix.m23;
    }
}
