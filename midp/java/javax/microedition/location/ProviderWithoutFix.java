package javax.microedition.location;

import java.util.Timer;
import java.util.TimerTask;

/** A satellite receiver indoors. Times are in seconds. */
final class ProviderWithoutFix extends LocationProvider {
    private static final int DEFAULT = -1;
    private static final int USUAL_TIMEOUT = 10;
    private static final int USUAL_INTERVAL = 5;

    private final Object resets = new Object();
    private int resetCount;
    private Timer updates;

    public int getState() {
        return TEMPORARILY_UNAVAILABLE;
    }

    public Location getLocation(int timeout) throws LocationException, InterruptedException {
        if (!isPositiveOrDefault(timeout)) {
            throw new IllegalArgumentException("a timeout of " + timeout + " s");
        }
        synchronized (resets) {
            int before = resetCount;
            resets.wait(1000L * (timeout == DEFAULT ? USUAL_TIMEOUT : timeout));
            if (resetCount != before) {
                throw new InterruptedException("the provider was reset");
            }
        }
        throw new LocationException("no fix was had in time");
    }

    public void reset() {
        synchronized (resets) {
            resetCount++;
            resets.notifyAll();
        }
    }

    public void setLocationListener(final LocationListener listener, int interval, int timeout, int maxAge) {
        boolean wantsUpdates = listener != null && interval != 0;
        if (wantsUpdates && interval != DEFAULT && (interval < 0 || timeout > interval || maxAge > interval
                || !isPositiveOrDefault(timeout) || !isPositiveOrDefault(maxAge))) {
            throw new IllegalArgumentException("interval " + interval + ", timeout " + timeout + ", age " + maxAge);
        }
        if (updates != null) {
            updates.cancel();
        }
        if (wantsUpdates) {
            long millis = 1000L * (interval == DEFAULT ? USUAL_INTERVAL : interval);
            updates = new Timer();
            updates.schedule(new TimerTask() {
                public void run() {
                    listener.locationUpdated(ProviderWithoutFix.this, new Location());
                }
            }, millis, millis);
        }
    }

    private static boolean isPositiveOrDefault(int seconds) {
        return seconds > 0 || seconds == DEFAULT;
    }
}
