package javax.microedition.io.file;

import java.util.Enumeration;
import java.util.Vector;

/** No card is ever put in or taken out, so listeners are kept but never called. */
public class FileSystemRegistry {
    private static final Vector LISTENERS = new Vector();

    private FileSystemRegistry() {
    }

    public static boolean addFileSystemListener(FileSystemListener listener) {
        LISTENERS.addElement(notNull(listener));
        return true;
    }

    public static boolean removeFileSystemListener(FileSystemListener listener) {
        return LISTENERS.removeElement(notNull(listener));
    }

    public static Enumeration listRoots() {
        Vector roots = new Vector();
        roots.addElement("C:/");
        roots.addElement("E:/");
        return roots.elements();
    }

    private static Object notNull(Object listener) {
        if (listener == null) {
            throw new NullPointerException();
        }
        return listener;
    }
}
