package checks;

import com.mascotcapsule.micro3d.v3.AffineTrans;
import com.mascotcapsule.micro3d.v3.Util3D;
import com.mascotcapsule.micro3d.v3.Vector3D;

final class Maths extends Checks {
    static void checkAll() {
        check(Util3D.sin(1024) == 4096 && Util3D.sin(512) == 2896 && Util3D.sin(1) == 6 && Util3D.sin(-1) == -6);
        check(Util3D.cos(0) == 4096 && Util3D.cos(-2048) == -4096 && Util3D.cos(Integer.MAX_VALUE - 1023) == 0);
        check(Util3D.sqrt(6) == 2 && Util3D.sqrt(7) == 3 && Util3D.sqrt(-1) == 65535 && Util3D.sqrt(1 << 31) == 46341);
        vectors();
        products();
        rotations();
    }

    private static void vectors() {
        Vector3D v = new Vector3D(300000, -400000, 0);
        v.unit();
        checkIs(v, 2457, -3276, 0);
        v = new Vector3D();
        v.unit();
        checkIs(v, 0, 0, 4096);
        v.set(1, 2, 3);
        check(Vector3D.innerProduct(v, new Vector3D(4, 5, 6)) == 32);
        checkIs(Vector3D.outerProduct(v, new Vector3D(4, 5, 6)), -3, 6, -3);
        checkIs(v, 1, 2, 3);
        v.outerProduct(v);
        checkIs(v, 0, 0, 0);
    }

    private static void products() {
        checkIs(new AffineTrans(), new int[12]);
        AffineTrans m = new AffineTrans(new int[][] {{2048, 2048, 0, 10}, {0, 2048, 0, 20}, {0, 0, 8192, 30}});
        // The sum is rounded once, and a half goes up.
        checkIs(m.transform(new Vector3D(1, 1, 1)), 11, 21, 32);
        checkIs(m.transform(new Vector3D(-1, -1, 0)), 9, 20, 30);
        m.mul(m);
        checkIs(m, new int[] {1024, 2048, 0, 25, 0, 1024, 0, 30, 0, 0, 16384, 90});
        AffineTrans turn = new AffineTrans();
        turn.rotationZ(1024);
        m.mul(turn, m);
        checkIs(m, new int[] {0, -1024, 0, -30, 1024, 2048, 0, 25, 0, 0, 16384, 90});
    }

    private static void rotations() {
        AffineTrans m = new AffineTrans(new int[] {9, 0, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3}, 1);
        m.rotationX(1024);
        checkIs(m, new int[] {4096, 0, 0, 1, 0, 0, -4096, 2, 0, 4096, 0, 3});
        m.rotationY(1024);
        checkIs(m, new int[] {0, 0, 4096, 1, 0, 4096, 0, 2, -4096, 0, 0, 3});
        m.setRotation(new Vector3D(0, 0, 4096), 512);
        checkIs(m, new int[] {2896, -2896, 0, 1, 2896, 2896, 0, 2, 0, 0, 4096, 3});
        // A third of a turn about the diagonal takes each axis to the next.
        m.setRotation(new Vector3D(1, 1, 1), 1365);
        checkIs(m.transform(new Vector3D(100, 20, 3)), 4, 102, 23);
        m.lookAt(new Vector3D(10, 20, 400), new Vector3D(0, 0, -2000000), new Vector3D(0, 4096, 999));
        checkIs(m, new int[] {4096, 0, 0, -10, 0, -4096, 0, 20, 0, 0, -4096, 400});
    }

    private static void checkIs(Vector3D v, int x, int y, int z) {
        check(v.getX() == x && v.getY() == y && v.getZ() == z);
    }

    private static void checkIs(AffineTrans m, int[] expected) {
        int[] actual = new int[12];
        m.get(actual);
        for (int i = 0; i < actual.length; i++) {
            check(actual[i] == expected[i]);
        }
    }
}
