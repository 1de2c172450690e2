package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.sensor.SensorInfo;
import softkey.io.ProtocolHandler;
import softkey.sensor.Accelerometer;
import softkey.sensor.OpenSensor;

public final class SensorHandler implements ProtocolHandler {
    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        SensorInfo[] sensors = Accelerometer.matching(url);
        if (sensors.length == 0) {
            throw new ConnectionNotFoundException(url);
        }
        return new OpenSensor(sensors[0]);
    }
}
