package javax.microedition.location;

public class LocationException extends Exception {
    public LocationException() {
    }

    public LocationException(String message) {
        super(message);
    }
}
