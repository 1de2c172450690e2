package racer.race;

import java.io.DataInputStream;
import java.io.IOException;

/** The road's centre line, in metres. Segments are numbered on from lap to lap, and are negative before the start. */
public final class Track {
    private static final int VERSION = 1;

    public final int segments;
    public final float segmentLength;
    /** How far from the centre line the grass begins, and the barrier stands. */
    public final float roadEdge;
    public final float barrier;

    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final float[] headings;
    private final float[] bends;
    private final float[] forwardXs;
    private final float[] forwardZs;

    public Track() throws IOException {
        DataInputStream in = new DataInputStream(getClass().getResourceAsStream("/track.bin"));
        if (in.readInt() != VERSION) {
            throw new IOException("track.bin is of another version");
        }
        roadEdge = in.readFloat();
        barrier = in.readFloat();
        segments = in.readInt();
        xs = new float[segments];
        ys = new float[segments];
        zs = new float[segments];
        headings = new float[segments];
        bends = new float[segments];
        forwardXs = new float[segments];
        forwardZs = new float[segments];
        for (int i = 0; i < segments; i++) {
            xs[i] = in.readFloat();
            ys[i] = in.readFloat();
            zs[i] = in.readFloat();
            headings[i] = in.readFloat();
            bends[i] = in.readFloat();
            forwardXs[i] = (float) Math.sin(headings[i]);
            forwardZs[i] = (float) Math.cos(headings[i]);
        }
        in.close();
        segmentLength = along(0, xs[1], zs[1]);
    }

    /** A point beside the start of a segment. */
    public float x(int segment, float toTheLeft) {
        return xs[wrap(segment)] + forwardZ(segment) * toTheLeft;
    }

    public float z(int segment, float toTheLeft) {
        return zs[wrap(segment)] - forwardX(segment) * toTheLeft;
    }

    public float heading(int segment) {
        return headings[wrap(segment)];
    }

    /** In radians a metre; positive to the left. */
    public float bend(int segment) {
        return bends[wrap(segment)];
    }

    public float forwardX(int segment) {
        return forwardXs[wrap(segment)];
    }

    public float forwardZ(int segment) {
        return forwardZs[wrap(segment)];
    }

    /** The segment that a place is level with, found by walking from one that is near. */
    public int locate(int near, float x, float z) {
        int segment = near;
        while (segment > near - 8 && along(segment, x, z) < 0) {
            segment--;
        }
        while (segment < near + 8 && along(segment + 1, x, z) >= 0) {
            segment++;
        }
        return segment;
    }

    /** How far a place is past the start of a segment. */
    public float along(int segment, float x, float z) {
        int i = wrap(segment);
        return (x - xs[i]) * forwardXs[i] + (z - zs[i]) * forwardZs[i];
    }

    /** How far a place is to the left of a segment. */
    public float offset(int segment, float x, float z) {
        int i = wrap(segment);
        return (x - xs[i]) * forwardZs[i] - (z - zs[i]) * forwardXs[i];
    }

    public float height(int near, float x, float z) {
        int segment = locate(near, x, z);
        float start = ys[wrap(segment)];
        return start + (ys[wrap(segment + 1)] - start) * along(segment, x, z) / segmentLength;
    }

    private int wrap(int segment) {
        int rest = segment % segments;
        return rest < 0 ? rest + segments : rest;
    }
}
