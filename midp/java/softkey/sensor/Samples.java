package softkey.sensor;

import javax.microedition.sensor.ChannelInfo;
import javax.microedition.sensor.Data;

/** A buffer of one axis's readings, which always has its timestamps. */
final class Samples implements Data {
    private final Axis axis;
    private final double[] values;
    private final long[] times;

    Samples(Axis axis, int count) {
        this.axis = axis;
        values = new double[count];
        times = new long[count];
    }

    void take(int index, long time) {
        values[index] = axis.read();
        times[index] = time;
    }

    public ChannelInfo getChannelInfo() {
        return axis;
    }

    public double[] getDoubleValues() {
        requireType(ChannelInfo.TYPE_DOUBLE);
        return values;
    }

    public int[] getIntValues() {
        requireType(ChannelInfo.TYPE_INT);
        int[] whole = new int[values.length];
        for (int i = 0; i < whole.length; i++) {
            whole[i] = (int) Math.floor(values[i] + 0.5);
        }
        return whole;
    }

    public Object[] getObjectValues() {
        throw new IllegalStateException("the channel holds numbers");
    }

    public long getTimestamp(int index) {
        return times[checked(index)];
    }

    public float getUncertainty(int index) {
        checked(index);
        return 0;
    }

    public boolean isValid(int index) {
        checked(index);
        return true;
    }

    private int checked(int index) {
        if (index < 0 || index >= values.length) {
            throw new IndexOutOfBoundsException("sample " + index);
        }
        return index;
    }

    private void requireType(int type) {
        if (axis.getDataType() != type) {
            throw new IllegalStateException("the channel holds another type");
        }
    }
}
