package com.mascotcapsule.micro3d.v3;

public class AffineTrans {
    static final int SIZE = 12;
    private static final int ONE = Util3D.ONE;

    public int m00;
    public int m01;
    public int m02;
    public int m03;
    public int m10;
    public int m11;
    public int m12;
    public int m13;
    public int m20;
    public int m21;
    public int m22;
    public int m23;

    public AffineTrans() {
    }

    public AffineTrans(int m00, int m01, int m02, int m03, int m10, int m11, int m12, int m13, int m20, int m21,
            int m22, int m23) {
        set(m00, m01, m02, m03, m10, m11, m12, m13, m20, m21, m22, m23);
    }

    public AffineTrans(AffineTrans a) {
        set(a);
    }

    public AffineTrans(int[][] a) {
        set(a);
    }

    public AffineTrans(int[] a) {
        set(a);
    }

    public AffineTrans(int[] a, int offset) {
        set(a, offset);
    }

    public final void get(int[] a) {
        get(a, 0);
    }

    public final void get(int[] a, int offset) {
        requireRoom(a, offset);
        a[offset] = m00;
        a[offset + 1] = m01;
        a[offset + 2] = m02;
        a[offset + 3] = m03;
        a[offset + 4] = m10;
        a[offset + 5] = m11;
        a[offset + 6] = m12;
        a[offset + 7] = m13;
        a[offset + 8] = m20;
        a[offset + 9] = m21;
        a[offset + 10] = m22;
        a[offset + 11] = m23;
    }

    public final void set(int m00, int m01, int m02, int m03, int m10, int m11, int m12, int m13, int m20, int m21,
            int m22, int m23) {
        this.m00 = m00;
        this.m01 = m01;
        this.m02 = m02;
        this.m03 = m03;
        this.m10 = m10;
        this.m11 = m11;
        this.m12 = m12;
        this.m13 = m13;
        this.m20 = m20;
        this.m21 = m21;
        this.m22 = m22;
        this.m23 = m23;
    }

    public final void set(AffineTrans a) {
        set(a.m00, a.m01, a.m02, a.m03, a.m10, a.m11, a.m12, a.m13, a.m20, a.m21, a.m22, a.m23);
    }

    public final void set(int[][] a) {
        Checks.require(a.length >= 3 && Math.min(Math.min(a[0].length, a[1].length), a[2].length) >= 4,
                "a matrix has three rows of four");
        set(a[0][0], a[0][1], a[0][2], a[0][3], a[1][0], a[1][1], a[1][2], a[1][3], a[2][0], a[2][1], a[2][2], a[2][3]);
    }

    public final void set(int[] a) {
        set(a, 0);
    }

    public final void set(int[] a, int offset) {
        requireRoom(a, offset);
        int i = offset;
        set(a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4], a[i + 5], a[i + 6], a[i + 7], a[i + 8], a[i + 9], a[i + 10],
                a[i + 11]);
    }

    public final void setIdentity() {
        set(ONE, 0, 0, 0, 0, ONE, 0, 0, 0, 0, ONE, 0);
    }

    public final Vector3D transform(Vector3D v) {
        return new Vector3D(firstRowTimes(v.x, v.y, v.z) + m03, secondRowTimes(v.x, v.y, v.z) + m13,
                thirdRowTimes(v.x, v.y, v.z) + m23);
    }

    public final void mul(AffineTrans a) {
        mul(this, a);
    }

    public final void mul(AffineTrans a, AffineTrans b) {
        set(a.firstRowTimes(b.m00, b.m10, b.m20), a.firstRowTimes(b.m01, b.m11, b.m21),
                a.firstRowTimes(b.m02, b.m12, b.m22), a.firstRowTimes(b.m03, b.m13, b.m23) + a.m03,
                a.secondRowTimes(b.m00, b.m10, b.m20), a.secondRowTimes(b.m01, b.m11, b.m21),
                a.secondRowTimes(b.m02, b.m12, b.m22), a.secondRowTimes(b.m03, b.m13, b.m23) + a.m13,
                a.thirdRowTimes(b.m00, b.m10, b.m20), a.thirdRowTimes(b.m01, b.m11, b.m21),
                a.thirdRowTimes(b.m02, b.m12, b.m22), a.thirdRowTimes(b.m03, b.m13, b.m23) + a.m23);
    }

    public final void rotationX(int r) {
        int sin = Util3D.sin(r);
        int cos = Util3D.cos(r);
        set(ONE, 0, 0, m03, 0, cos, -sin, m13, 0, sin, cos, m23);
    }

    public final void rotationY(int r) {
        int sin = Util3D.sin(r);
        int cos = Util3D.cos(r);
        set(cos, 0, sin, m03, 0, ONE, 0, m13, -sin, 0, cos, m23);
    }

    public final void rotationZ(int r) {
        int sin = Util3D.sin(r);
        int cos = Util3D.cos(r);
        set(cos, -sin, 0, m03, sin, cos, 0, m13, 0, 0, ONE, m23);
    }

    public final void setRotation(Vector3D v, int r) {
        Vector3D axis = new Vector3D(v);
        axis.unit();
        long sin = Util3D.sin(r);
        int cos = Util3D.cos(r);
        // Rodrigues' formula, with the axis times the sine and times one less the cosine.
        int sinX = Util3D.rescale(axis.x * sin);
        int sinY = Util3D.rescale(axis.y * sin);
        int sinZ = Util3D.rescale(axis.z * sin);
        int rest = ONE - cos;
        int xy = product(axis.x, axis.y, rest);
        int xz = product(axis.x, axis.z, rest);
        int yz = product(axis.y, axis.z, rest);
        set(cos + product(axis.x, axis.x, rest), xy - sinZ, xz + sinY, m03,
                xy + sinZ, cos + product(axis.y, axis.y, rest), yz - sinX, m13,
                xz - sinY, yz + sinX, cos + product(axis.z, axis.z, rest), m23);
    }

    /** The Javadoc calls look a point, but handsets take it as a direction. */
    public final void lookAt(Vector3D pos, Vector3D look, Vector3D up) {
        long backX = -(long) pos.x;
        long backY = -(long) pos.y;
        long backZ = -(long) pos.z;
        Vector3D right = Vector3D.unitAcross(look, up);
        Vector3D down = Vector3D.unitAcross(look, right);
        Vector3D ahead = new Vector3D(look);
        ahead.unit();
        set(right.x, right.y, right.z, 0, down.x, down.y, down.z, 0, ahead.x, ahead.y, ahead.z, 0);
        m03 = firstRowTimes(backX, backY, backZ);
        m13 = secondRowTimes(backX, backY, backZ);
        m23 = thirdRowTimes(backX, backY, backZ);
    }

    public final Vector3D transPoint(Vector3D v) {
        return transform(v);
    }

    public final void multiply(AffineTrans a) {
        mul(a);
    }

    public final void multiply(AffineTrans a1, AffineTrans a2) {
        mul(a1, a2);
    }

    public final void setRotationX(int r) {
        rotationX(r);
    }

    public final void setRotationY(int r) {
        rotationY(r);
    }

    public final void setRotationZ(int r) {
        rotationZ(r);
    }

    public final void rotationV(Vector3D v, int r) {
        setRotation(v, r);
    }

    public final void setViewTrans(Vector3D pos, Vector3D look, Vector3D up) {
        lookAt(pos, look, up);
    }

    private int firstRowTimes(long x, long y, long z) {
        return Util3D.rescale(m00 * x + m01 * y + m02 * z);
    }

    private int secondRowTimes(long x, long y, long z) {
        return Util3D.rescale(m10 * x + m11 * y + m12 * z);
    }

    private int thirdRowTimes(long x, long y, long z) {
        return Util3D.rescale(m20 * x + m21 * y + m22 * z);
    }

    private static int product(long a, long b, long c) {
        return Util3D.rescale(Util3D.rescale(a * b) * c);
    }

    private static void requireRoom(int[] a, int offset) {
        Checks.require(offset <= a.length - SIZE && offset >= 0, "a matrix has 12 elements");
    }
}
