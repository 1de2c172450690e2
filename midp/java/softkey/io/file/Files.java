package softkey.io.file;

import java.io.IOException;

/** The phone's file system. A path starts at a drive's letter and has no final slash: "C/games/level.dat". */
final class Files {
    static final int ABSENT = 0;
    static final int FILE = 1;
    static final int DIRECTORY = 2;

    private Files() {
    }

    /** Reads the game's folder, if that has not been done. */
    static native void mount() throws IOException;

    static native boolean isLegalName(String name);

    static native int kindOf(String path);

    /** A directory's name ends with a slash. */
    static native String[] list(String path);

    static native long directorySize(String path, boolean recursive);

    static native long size(String path) throws IOException;

    static native long modified(String path);

    static native long totalBytes();

    static native long usedBytes();

    static native int read(String path, long position, byte[] buffer, int offset, int length) throws IOException;

    static native void write(String path, long position, byte[] bytes, int offset, int length) throws IOException;

    static native void create(String path, boolean isDirectory) throws IOException;

    static native void delete(String path) throws IOException;

    static native void rename(String path, String newName) throws IOException;

    static native void truncate(String path, long size) throws IOException;
}
