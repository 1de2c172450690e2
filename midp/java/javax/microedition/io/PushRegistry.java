package javax.microedition.io;

import java.io.IOException;
import java.util.Enumeration;
import java.util.Hashtable;
import softkey.vm.Machine;

/** Keeps registrations for the run, and says in the log that they will start nothing. */
public class PushRegistry {
    private static final Hashtable MIDLETS = new Hashtable();
    private static final Hashtable FILTERS = new Hashtable();
    private static final Hashtable ALARMS = new Hashtable();

    private PushRegistry() {
    }

    public static void registerConnection(String connection, String midlet, String filter)
            throws ClassNotFoundException, IOException {
        if (connection == null || connection.indexOf("://") < 1 || filter == null || filter.length() == 0) {
            throw new IllegalArgumentException("Bad connection or filter");
        }
        requireClass(midlet);
        if (MIDLETS.containsKey(connection)) {
            throw new IOException(connection + " is already registered");
        }
        MIDLETS.put(connection, midlet);
        FILTERS.put(connection, filter);
        Machine.log(Machine.INFO, "push", connection + " will not start " + midlet);
    }

    public static boolean unregisterConnection(String connection) {
        return connection != null && FILTERS.remove(connection) != null && MIDLETS.remove(connection) != null;
    }

    public static String[] listConnections(boolean withInputOnly) {
        String[] connections = new String[withInputOnly ? 0 : MIDLETS.size()];
        Enumeration keys = MIDLETS.keys();
        for (int i = 0; i < connections.length; i++) {
            connections[i] = (String) keys.nextElement();
        }
        return connections;
    }

    public static String getMIDlet(String connection) {
        return connection == null ? null : (String) MIDLETS.get(connection);
    }

    public static String getFilter(String connection) {
        return connection == null ? null : (String) FILTERS.get(connection);
    }

    public static long registerAlarm(String midlet, long time)
            throws ClassNotFoundException, ConnectionNotFoundException {
        requireClass(midlet);
        Long previous = (Long) ALARMS.put(midlet, new Long(time));
        Machine.log(Machine.INFO, "push", "an alarm will not start " + midlet);
        return previous == null || previous.longValue() < System.currentTimeMillis() ? 0 : previous.longValue();
    }

    private static void requireClass(String name) throws ClassNotFoundException {
        if (name == null || Machine.readResource(name.replace('.', '/') + ".class") == null) {
            throw new ClassNotFoundException(name);
        }
    }
}
