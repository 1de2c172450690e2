package softkey.io.file;

import java.io.IOException;

/** The phone's file system. A path starts at a drive's letter and has no final slash: "C/games/level.dat". */
public final class Files {
    public static final int ABSENT = 0;
    public static final int FILE = 1;
    public static final int DIRECTORY = 2;

    private Files() {
    }

    public static native boolean isLegalName(String name);

    public static native int kindOf(String path);

    /** A directory's name ends with a slash. */
    public static native String[] list(String path);

    public static native long directorySize(String path, boolean recursive);

    public static native long size(String path) throws IOException;

    public static native long modified(String path);

    public static native long totalBytes();

    public static native long usedBytes();

    public static native int read(String path, long position, byte[] buffer, int offset, int length) throws IOException;

    public static native void write(String path, long position, byte[] bytes, int offset, int length)
            throws IOException;

    public static native void create(String path, boolean isDirectory) throws IOException;

    public static native void delete(String path) throws IOException;

    public static native void rename(String path, String newName) throws IOException;

    public static native void truncate(String path, long size) throws IOException;

    /** Says that the game has finished writing the file. Until then the disk keeps the old one. */
    public static native void save(String path) throws IOException;
}
