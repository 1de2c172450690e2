package javax.microedition.sensor;

public interface DataAndErrorListener extends DataListener {
    void errorReceived(SensorConnection sensor, int errorCode, long timestamp);
}
