package extensions;

import javax.microedition.location.Coordinates;
import javax.microedition.location.Criteria;
import javax.microedition.location.Landmark;
import javax.microedition.location.LandmarkStore;
import javax.microedition.location.Location;
import javax.microedition.location.LocationListener;
import javax.microedition.location.LocationProvider;
import javax.microedition.location.QualifiedCoordinates;
import testing.Assertions.Throws;
import testing.Checks;

public class LocationChecks extends Checks implements LocationListener {
    static LocationProvider provider;
    static String text;

    private int invalidUpdates;

    protected void runChecks() throws Exception {
        distances();
        texts();
        noFix();
        landmarks();
    }

    public void locationUpdated(LocationProvider from, Location location) {
        invalidUpdates += location.isValid() ? 0 : 1;
    }

    public void providerStateChanged(LocationProvider from, int state) {
    }

    private static void distances() {
        // Geoscience Australia's worked example, from Flinders Peak to Buninyong: 54,972.271 m at 306.868 degrees.
        Coordinates peak = new Coordinates(-37.95103342, 144.42486789, 0);
        Coordinates town = new Coordinates(-37.65282114, 143.92649553, 0);
        near(5497227, (long) (peak.distance(town) * 100), 2);
        near(306868, (long) (peak.azimuthTo(town) * 1000), 1);
        // Half a meridian of WGS84 is 20,003,931 m, and the specification allows an error of 0.36%.
        near(20003931, (long) new Coordinates(0, 0, 0).distance(new Coordinates(0, -180, 0)), 72000);
        same(0, (long) (peak.distance(peak) + peak.azimuthTo(peak)));
        same(180, (long) new Coordinates(90, 0, 0).azimuthTo(peak));
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                new Coordinates(0, 180, 0).getAltitude();
            }
        };
    }

    private static void texts() {
        same("61:30:36", Coordinates.convert(61.51, Coordinates.DD_MM_SS));
        same("61:30.6", Coordinates.convert(61.51, Coordinates.DD_MM));
        same("-0:00:01.8", Coordinates.convert(-0.0005, Coordinates.DD_MM_SS));
        holds(Coordinates.convert("61:30:36") == 61.51 && Coordinates.convert("-61:30.6") == -61.51);
        String[] wrong = {"", "61", "061:30", "61:3", "61:60", "180:00", "1:00:00.1234", "1:00:00:00", "1:00.",
            "+1:00"};
        for (int i = 0; i < wrong.length; i++) {
            text = wrong[i];
            new Throws("IllegalArgumentException") {
                protected void attempt() throws Exception {
                    Coordinates.convert(text);
                }
            };
        }
    }

    private void noFix() throws Exception {
        provider = LocationProvider.getInstance(new Criteria());
        same(LocationProvider.TEMPORARILY_UNAVAILABLE, provider.getState());
        long start = System.currentTimeMillis();
        new Throws("LocationException") {
            protected void attempt() throws Exception {
                provider.getLocation(2);
            }
        };
        near(2000, System.currentTimeMillis() - start, 10);
        new Thread() {
            public void run() {
                provider.reset();
            }
        }.start();
        new Throws("InterruptedException") {
            protected void attempt() throws Exception {
                provider.getLocation(-1);
            }
        };
        provider.setLocationListener(this, 1, -1, -1);
        Thread.sleep(3500);
        provider.setLocationListener(null, 0, 0, 0);
        Thread.sleep(2000);
        same(3, invalidUpdates);
    }

    private static void landmarks() throws Exception {
        LandmarkStore store = LandmarkStore.getInstance(null);
        same(null, store.getLandmarks());
        store.addCategory("islands");
        Landmark island = new Landmark("Taveuni", null, new QualifiedCoordinates(-16.8, 179.9, 0, 1, 1), null);
        store.addLandmark(island, "islands");
        island.setName("Other");
        same("Taveuni", ((Landmark) store.getLandmarks("islands", -20, 0, 170, -170).nextElement()).getName());
        same(null, store.getLandmarks("islands", -20, 0, -170, 170));
        store.updateLandmark(island);
        store.deleteCategory("islands");
        same(null, store.getLandmarks("islands", null));
        store.deleteLandmark((Landmark) store.getLandmarks(null, "Other").nextElement());
        same(null, store.getLandmarks());
    }
}
