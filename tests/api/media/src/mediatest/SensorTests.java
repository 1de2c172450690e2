package mediatest;

import javax.microedition.io.Connector;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.sensor.Data;
import javax.microedition.sensor.DataListener;
import javax.microedition.sensor.SensorConnection;
import javax.microedition.sensor.SensorInfo;
import javax.microedition.sensor.SensorManager;
import testing.Assertions.Throws;
import testing.Checks;

/** Checks the accelerometer at rest, and then prints each new reading while the script tilts it. */
public final class SensorTests extends Checks implements DataListener {
    // A Refusal runs before it can capture a local.
    static SensorConnection fractions;
    static Data[] rest;

    private String last = "";

    protected void runChecks() throws Exception {
        Display.getDisplay(this).setCurrent(new Form("Tilt"));
        same(0, SensorManager.findSensors("temperature", null).length);
        same(0, SensorManager.findSensors("acceleration", SensorInfo.CONTEXT_TYPE_AMBIENT).length);
        SensorInfo[] sensors = SensorManager.findSensors("acceleration", SensorInfo.CONTEXT_TYPE_USER);

        fractions = (SensorConnection) Connector.open(sensors[0].getUrl());
        rest = fractions.getData(3);
        same("axis_z", rest[2].getChannelInfo().getName());
        same(new Double(9.81), new Double(rest[2].getDoubleValues()[2]));
        same(5, fractions.getData(0, 100, true, false, false)[0].getDoubleValues().length);
        new Throws("IllegalStateException") {
            protected void attempt() {
                rest[0].getIntValues();
            }
        };
        fractions.close();
        new Throws("IOException") {
            protected void attempt() throws Exception {
                fractions.getData(1);
            }
        };

        SensorConnection whole = (SensorConnection) Connector.open(sensors[1].getUrl());
        whole.setDataListener(this, 1);
        same(SensorConnection.STATE_LISTENING, whole.getState());
    }

    public void dataReceived(SensorConnection sensor, Data[] data, boolean isDataLost) {
        String reading = "";
        for (int axis = 0; axis < data.length; axis++) {
            reading += " " + data[axis].getIntValues()[0] / 10;
        }
        if (!reading.equals(last)) {
            last = reading;
            System.out.println("tenths:" + reading);
        }
    }
}
