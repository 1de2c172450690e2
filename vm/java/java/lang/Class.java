package java.lang;

import java.io.InputStream;
import softkey.io.ResourceStreams;
import softkey.vm.Machine;

public final class Class {
    private int id;

    private Class() {
    }

    public static Class forName(String name) throws ClassNotFoundException {
        Class type = findForCaller(name);
        type.initialise();
        return type;
    }

    public Object newInstance() throws InstantiationException, IllegalAccessException {
        checkCallerMayInstantiate();
        return Machine.instantiate(this);
    }

    public native String getName();

    public native boolean isArray();

    public native boolean isInterface();

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class other);

    public InputStream getResourceAsStream(String name) {
        if (name == null || name.length() == 0) {
            return null;
        }
        String path = name.replace('\\', '/');
        byte[] bytes = null;
        if (path.charAt(0) != '/') {
            String className = getName();
            int packageEnd = className.lastIndexOf('.') + 1;
            if (packageEnd > 0) {
                bytes = Machine.readResource(className.substring(0, packageEnd).replace('.', '/').concat(path));
            }
        }
        // Handsets disagree on whether a relative name starts at the package or at the root.
        if (bytes == null) {
            bytes = Machine.readResource(path);
        }
        return bytes == null ? null : ResourceStreams.open(bytes);
    }

    public String toString() {
        return (isInterface() ? "interface " : "class ").concat(getName());
    }

    /** The interpreter calls this from an instruction that needs the class initialised. */
    private void initialiseThenRetry() {
        initialise();
        retryInCaller();
    }

    private void initialise() {
        if (!beginInitialising()) {
            return;
        }
        boolean succeeded = false;
        try {
            Class parent = superclass();
            if (parent != null) {
                parent.initialise();
            }
            runInitialiser();
            succeeded = true;
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            Throwable error = new ExceptionInInitializerError(getName() + ": " + e);
            error.trace = e.trace;
            throw (Error) error;
        } finally {
            endInitialising(succeeded);
        }
    }

    private static native Class findForCaller(String name) throws ClassNotFoundException;

    private native void checkCallerMayInstantiate() throws InstantiationException, IllegalAccessException;

    private native Class superclass();

    /** Waits while another thread is at it. False if there is nothing left for this thread to do. */
    private native boolean beginInitialising();

    private native void runInitialiser();

    private native void endInitialising(boolean succeeded);

    private static native void retryInCaller();
}
