package softkey.sensor;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.microedition.sensor.Channel;
import javax.microedition.sensor.ChannelInfo;
import javax.microedition.sensor.Data;
import javax.microedition.sensor.DataListener;
import javax.microedition.sensor.SensorConnection;
import javax.microedition.sensor.SensorInfo;
import softkey.vm.Machine;

public final class OpenSensor implements SensorConnection {
    private final SensorInfo sensor;
    private boolean closed;
    private Feed feed;

    /** Fills buffers for a listener, until another takes its place. */
    private final class Feed implements Runnable {
        private final DataListener listener;
        private final int count;

        Feed(DataListener listener, int count) {
            this.listener = listener;
            this.count = count;
        }

        public void run() {
            while (feed == this) {
                try {
                    Data[] data = collect(count);
                    if (feed == this) {
                        listener.dataReceived(OpenSensor.this, data, false);
                    }
                } catch (Throwable escaped) {
                    Machine.reportUncaught(escaped);
                }
            }
        }
    }

    public OpenSensor(SensorInfo sensor) {
        this.sensor = sensor;
    }

    public void close() {
        closed = true;
        feed = null;
    }

    public int getState() {
        return closed ? STATE_CLOSED : feed != null ? STATE_LISTENING : STATE_OPENED;
    }

    public SensorInfo getSensorInfo() {
        return sensor;
    }

    public Channel getChannel(ChannelInfo channelInfo) {
        Machine.reportMissing("javax.microedition.sensor.SensorConnection.getChannel");
        throw new UnsupportedOperationException("conditions on a channel are not supported");
    }

    /** Null means that the sensor reports no errors. */
    public int[] getErrorCodes() {
        return null;
    }

    public String getErrorText(int errorCode) {
        throw new IllegalArgumentException("no error has the code " + errorCode);
    }

    public Data[] getData(int bufferSize) throws IOException {
        return getData(bufferSize, 0, false, false, false);
    }

    public Data[] getData(int bufferSize, long period, boolean timestamps, boolean uncertainty, boolean validity)
            throws IOException {
        int count = sampleCount(bufferSize, period);
        if (closed) {
            throw new IOException("the sensor is closed");
        }
        if (feed != null) {
            throw new IllegalStateException("a listener is getting the data");
        }
        return collect(count);
    }

    public void setDataListener(DataListener listener, int bufferSize) {
        setDataListener(listener, bufferSize, 0, false, false, false);
    }

    public void setDataListener(DataListener listener, int bufferSize, long period, boolean timestamps,
            boolean uncertainty, boolean validity) {
        if (listener == null) {
            throw new NullPointerException("listener");
        }
        int count = sampleCount(bufferSize, period);
        removeDataListener();
        feed = new Feed(listener, count);
        Thread thread = new Thread(feed, "sensor");
        Machine.markSystemThread(thread);
        thread.start();
    }

    public void removeDataListener() {
        if (closed) {
            throw new IllegalStateException("the sensor is closed");
        }
        feed = null;
    }

    /** A buffer ends at its size or its period, whichever comes first. Either may be left open. */
    private static int sampleCount(int bufferSize, long period) {
        if (bufferSize > Accelerometer.MAX_BUFFER || bufferSize < 1 && period < 1) {
            throw new IllegalArgumentException("a buffer of " + bufferSize + " for " + period + " ms");
        }
        int size = bufferSize < 1 ? Accelerometer.MAX_BUFFER : bufferSize;
        return period < 1 ? size : (int) Math.max(1, Math.min(size, period / Accelerometer.SAMPLE_MILLIS));
    }

    Data[] collect(int count) throws InterruptedIOException {
        ChannelInfo[] axes = sensor.getChannelInfos();
        Samples[] buffers = new Samples[axes.length];
        for (int axis = 0; axis < axes.length; axis++) {
            buffers[axis] = new Samples((Axis) axes[axis], count);
        }
        for (int index = 0; index < count; index++) {
            try {
                Thread.sleep(Accelerometer.SAMPLE_MILLIS);
            } catch (InterruptedException e) {
                throw new InterruptedIOException("Interrupted");
            }
            for (int axis = 0; axis < axes.length; axis++) {
                buffers[axis].take(index, System.currentTimeMillis());
            }
        }
        return buffers;
    }
}
