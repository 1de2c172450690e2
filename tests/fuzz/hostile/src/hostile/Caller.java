package hostile;

/** The superclass of the classes that call_writer makes. */
public abstract class Caller {
    public abstract void call(int number) throws Throwable;
}
