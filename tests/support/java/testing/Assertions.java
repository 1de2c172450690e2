package testing;

/** For test MIDlets that stop at their first failure. Java 1.3 has no static imports, so their classes extend this. */
public class Assertions {
    /** A call that must throw. Making one runs it, so it can use only static fields of the class around it. */
    public abstract static class Throws {
        public Throws(String simpleName) {
            Exception thrown = null;
            try {
                attempt();
            } catch (Exception e) {
                thrown = e;
            }
            same(simpleName, nameOf(thrown));
        }

        protected abstract void attempt() throws Exception;
    }

    public static String nameOf(Throwable thrown) {
        String name = thrown == null ? "nothing" : thrown.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public static void same(Object expected, Object found) {
        if (expected == null ? found != null : !expected.equals(found)) {
            throw new Error("expected " + expected + " but found " + found);
        }
    }

    public static void same(long expected, long found) {
        same(new Long(expected), new Long(found));
    }

    public static void holds(boolean condition) {
        same(Boolean.TRUE, new Boolean(condition));
    }
}
