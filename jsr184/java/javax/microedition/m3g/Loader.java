package javax.microedition.m3g;

import java.io.IOException;
import java.io.InputStream;
import java.util.Hashtable;
import javax.microedition.io.Connector;
import softkey.io.Streams;

/** An instance is one call of load. The native side reads the JAR itself, and asks for any URI that it meets. */
public class Loader {
    private int nativeHandle;

    private Loader() {
        create();
    }

    public static Object3D[] load(String name) throws IOException {
        if (name == null) {
            throw new NullPointerException();
        }
        return new Loader().run(name, null, 0);
    }

    public static Object3D[] load(byte[] data, int offset) throws IOException {
        if (offset >= data.length || offset < 0) {
            throw new IndexOutOfBoundsException();
        }
        return new Loader().run(null, data, offset);
    }

    private Object3D[] run(String name, byte[] data, int offset) throws IOException {
        for (String uri = attempt(name, data, offset); uri != null; uri = attempt(name, data, offset)) {
            supply(uri, download(uri));
        }
        Object3D[] objects = objectsWithParameters();
        for (int i = 0; i < objects.length; i++) {
            objects[i].setUserObject(takeParameters(objects[i]));
        }
        return roots();
    }

    private static Hashtable takeParameters(Object3D object) {
        Hashtable parameters = new Hashtable();
        int[] ids = parameterIds(object);
        for (int i = 0; i < ids.length; i++) {
            parameters.put(new Integer(ids[i]), takeParameter(object, ids[i]));
        }
        return parameters;
    }

    private static byte[] download(String uri) throws IOException {
        InputStream in;
        try {
            in = Connector.openInputStream(uri);
        } catch (IllegalArgumentException e) {
            throw new IOException(uri + ": " + e.getMessage());
        }
        try {
            return Streams.readAll(in);
        } finally {
            in.close();
        }
    }

    private native void create();

    /** Loads the named resource, or else the data. Returns null, or a URI to supply before trying again. */
    private native String attempt(String name, byte[] data, int offset) throws IOException;

    /** The data is a byte array, which the native side keeps rather than copies. */
    private native void supply(String uri, Object data);

    private native Object3D[] roots();

    private native Object3D[] objectsWithParameters();

    private static native int[] parameterIds(Object3D object);

    private static native byte[] takeParameter(Object3D object, int id);
}
