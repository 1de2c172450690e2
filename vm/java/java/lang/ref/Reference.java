package java.lang.ref;

public abstract class Reference {
    /** The collector clears this field instead of following it. */
    private Object referent;

    Reference(Object referent) {
        this.referent = referent;
    }

    public Object get() {
        return referent;
    }

    public void clear() {
        referent = null;
    }
}
