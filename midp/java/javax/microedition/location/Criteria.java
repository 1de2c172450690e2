package javax.microedition.location;

public class Criteria {
    public static final int NO_REQUIREMENT = 0;
    public static final int POWER_USAGE_LOW = 1;
    public static final int POWER_USAGE_MEDIUM = 2;
    public static final int POWER_USAGE_HIGH = 3;

    private int horizontalAccuracy;
    private int verticalAccuracy;
    private int preferredResponseTime;
    private int preferredPowerConsumption;
    private boolean costAllowed = true;
    private boolean speedAndCourseRequired;
    private boolean altitudeRequired;
    private boolean addressInfoRequired;

    public Criteria() {
    }

    public int getHorizontalAccuracy() {
        return horizontalAccuracy;
    }

    public void setHorizontalAccuracy(int horizontalAccuracy) {
        this.horizontalAccuracy = horizontalAccuracy;
    }

    public int getVerticalAccuracy() {
        return verticalAccuracy;
    }

    public void setVerticalAccuracy(int verticalAccuracy) {
        this.verticalAccuracy = verticalAccuracy;
    }

    public int getPreferredResponseTime() {
        return preferredResponseTime;
    }

    public void setPreferredResponseTime(int preferredResponseTime) {
        this.preferredResponseTime = preferredResponseTime;
    }

    public int getPreferredPowerConsumption() {
        return preferredPowerConsumption;
    }

    public void setPreferredPowerConsumption(int preferredPowerConsumption) {
        this.preferredPowerConsumption = preferredPowerConsumption;
    }

    public boolean isAllowedToCost() {
        return costAllowed;
    }

    public void setCostAllowed(boolean costAllowed) {
        this.costAllowed = costAllowed;
    }

    public boolean isSpeedAndCourseRequired() {
        return speedAndCourseRequired;
    }

    public void setSpeedAndCourseRequired(boolean speedAndCourseRequired) {
        this.speedAndCourseRequired = speedAndCourseRequired;
    }

    public boolean isAltitudeRequired() {
        return altitudeRequired;
    }

    public void setAltitudeRequired(boolean altitudeRequired) {
        this.altitudeRequired = altitudeRequired;
    }

    public boolean isAddressInfoRequired() {
        return addressInfoRequired;
    }

    public void setAddressInfoRequired(boolean addressInfoRequired) {
        this.addressInfoRequired = addressInfoRequired;
    }
}
