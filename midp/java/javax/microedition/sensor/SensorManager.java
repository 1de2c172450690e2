package javax.microedition.sensor;

import java.util.Vector;
import softkey.lcdui.EventThread;
import softkey.sensor.Accelerometer;

public final class SensorManager {
    /** Sensors never come or go, so a listener hears once that they are there. These have yet to hear. */
    private static final Vector WAITING = new Vector();

    private SensorManager() {
    }

    /** Handsets disagree on an accelerometer's context, so it is found under both that they use. */
    public static SensorInfo[] findSensors(String quantity, String contextType) {
        if (SensorInfo.CONTEXT_TYPE_AMBIENT.equals(contextType)
                || SensorInfo.CONTEXT_TYPE_VEHICLE.equals(contextType)) {
            return new SensorInfo[0];
        }
        if (contextType != null && !contextType.equals(SensorInfo.CONTEXT_TYPE_USER)
                && !contextType.equals(SensorInfo.CONTEXT_TYPE_DEVICE)) {
            throw new IllegalArgumentException("no such context type: " + contextType);
        }
        return findSensors("sensor:" + (quantity == null ? Accelerometer.QUANTITY : quantity) + ";");
    }

    public static SensorInfo[] findSensors(String url) {
        return Accelerometer.matching(url);
    }

    public static void addSensorListener(SensorListener listener, SensorInfo info) {
        if (listener == null || info == null) {
            throw new NullPointerException();
        }
        if (!(info instanceof Accelerometer)) {
            throw new IllegalArgumentException("not a sensor of this phone");
        }
        announce(listener, new SensorInfo[] {info});
    }

    public static void addSensorListener(SensorListener listener, String quantity) {
        if (listener == null || quantity == null) {
            throw new NullPointerException();
        }
        announce(listener, findSensors(quantity, null));
    }

    public static void removeSensorListener(SensorListener listener) {
        if (listener == null) {
            throw new NullPointerException("listener");
        }
        while (WAITING.contains(listener)) {
            WAITING.removeElement(listener);
        }
    }

    private static void announce(final SensorListener listener, final SensorInfo[] sensors) {
        WAITING.addElement(listener);
        EventThread.post(new Runnable() {
            public void run() {
                if (WAITING.removeElement(listener)) {
                    for (int i = 0; i < sensors.length; i++) {
                        listener.sensorAvailable(sensors[i]);
                    }
                }
            }
        });
    }
}
