package javax.microedition.location;

import softkey.lcdui.EventThread;
import softkey.vm.Machine;

public abstract class LocationProvider {
    public static final int AVAILABLE = 1;
    public static final int TEMPORARILY_UNAVAILABLE = 2;
    public static final int OUT_OF_SERVICE = 3;

    protected LocationProvider() {
    }

    /** A satellite receiver meets every criterion but that of an address. */
    public static LocationProvider getInstance(Criteria criteria) throws LocationException {
        if (criteria != null && criteria.isAddressInfoRequired()) {
            return null;
        }
        Machine.log(Machine.INFO, "location", "the game asked where the phone is; it will get no fix");
        return new ProviderWithoutFix();
    }

    public static Location getLastKnownLocation() {
        return null;
    }

    /** Without a fix nothing can be monitored, and the listener is told so. */
    public static void addProximityListener(final ProximityListener listener, Coordinates coordinates,
            float proximityRadius) throws LocationException {
        if (listener == null || coordinates == null) {
            throw new NullPointerException();
        }
        if (!(proximityRadius > 0)) {
            throw new IllegalArgumentException("a radius of " + proximityRadius + " m");
        }
        EventThread.post(new Runnable() {
            public void run() {
                listener.monitoringStateChanged(false);
            }
        });
    }

    /** A listener has already heard all that it ever will. */
    public static void removeProximityListener(ProximityListener listener) {
    }

    public abstract int getState();

    public abstract Location getLocation(int timeout) throws LocationException, InterruptedException;

    public abstract void setLocationListener(LocationListener listener, int interval, int timeout, int maxAge);

    public abstract void reset();
}
