package clock;

abstract class Work extends Thread {
    static final class Done extends RuntimeException {
        Done(String name) {
            super(name);
        }
    }

    Work(String name) {
        super(name);
    }

    abstract void perform() throws Exception;

    public final void run() {
        try {
            perform();
        } catch (Exception failure) {
            throw new IllegalStateException(getName() + ": " + failure);
        }
        throw new Done(getName());
    }
}
