package javax.microedition.location;

public class LandmarkException extends Exception {
    public LandmarkException() {
    }

    public LandmarkException(String message) {
        super(message);
    }
}
