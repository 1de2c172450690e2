package java.lang;

public class Throwable {
    private String message;
    /** A method number and a bytecode offset for each frame. */
    int[] trace = (int[]) captureTrace();

    public Throwable() {
    }

    public Throwable(String message) {
        this.message = message;
    }

    public String getMessage() {
        return message;
    }

    public String toString() {
        String name = getClass().getName();
        String text = getMessage();
        return text == null ? name : name.concat(": ").concat(text);
    }

    public void printStackTrace() {
        System.err.print(String.valueOf(toString()).concat("\n").concat(describeTrace()));
    }

    private native Object captureTrace();

    private native String describeTrace();
}
