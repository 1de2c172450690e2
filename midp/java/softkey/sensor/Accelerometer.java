package softkey.sensor;

import javax.microedition.sensor.ChannelInfo;
import javax.microedition.sensor.SensorInfo;

/** The phone's only sensor. As on Nokia's, it is listed once for each data type, and a game picks the one it reads. */
public final class Accelerometer implements SensorInfo {
    public static final String QUANTITY = "acceleration";

    static final int MAX_BUFFER = 256;
    static final int SAMPLE_MILLIS = 20;

    private static final String SCHEME = "sensor:";
    private static final Accelerometer[] ALL = {
        new Accelerometer("tilt", ChannelInfo.TYPE_DOUBLE), new Accelerometer("tiltInt", ChannelInfo.TYPE_INT),
    };

    private final String model;
    private final int dataType;

    private Accelerometer(String model, int dataType) {
        this.model = model;
        this.dataType = dataType;
    }

    /** Only the quantity and the model tell sensors apart here. */
    public static SensorInfo[] matching(String url) {
        if (!url.startsWith(SCHEME) || url.length() == SCHEME.length()) {
            throw new IllegalArgumentException("not a sensor URL: " + url);
        }
        String fields = url + ";";
        if (!fields.startsWith(SCHEME + QUANTITY + ";")) {
            return new SensorInfo[0];
        }
        for (int i = 0; i < ALL.length; i++) {
            if (fields.indexOf(";model=" + ALL[i].model + ";") >= 0) {
                return new SensorInfo[] {ALL[i]};
            }
        }
        return new SensorInfo[] {ALL[0], ALL[1]};
    }

    public ChannelInfo[] getChannelInfos() {
        return new ChannelInfo[] {new Axis('x', dataType), new Axis('y', dataType), new Axis('z', dataType)};
    }

    public int getConnectionType() {
        return CONN_EMBEDDED;
    }

    public String getContextType() {
        return CONTEXT_TYPE_USER;
    }

    public String getDescription() {
        return "An accelerometer that the arrow keys tilt";
    }

    public int getMaxBufferSize() {
        return MAX_BUFFER;
    }

    public String getModel() {
        return model;
    }

    public Object getProperty(String name) {
        if (!name.equals(PROP_MAX_RATE)) {
            throw new IllegalArgumentException("no property " + name);
        }
        return new Float(1000f / SAMPLE_MILLIS);
    }

    public String[] getPropertyNames() {
        return new String[] {PROP_MAX_RATE};
    }

    public String getQuantity() {
        return QUANTITY;
    }

    public String getUrl() {
        return SCHEME + QUANTITY + ";contextType=" + CONTEXT_TYPE_USER + ";model=" + model;
    }

    public boolean isAvailabilityPushSupported() {
        return false;
    }

    public boolean isAvailable() {
        return true;
    }

    public boolean isConditionPushSupported() {
        return false;
    }
}
