package com.siemens.mp.io;

import java.io.IOException;
import softkey.io.file.Files;
import softkey.util.Ranges;

/** Siemens games save through this class. Its files are those of JSR-75: drive a: is C:, and storage is C:/private. */
public class File {
    public static final int OUTSIDE_STORAGE_PATH = 0;
    public static final int INSIDE_STORAGE_PATH = 1;
    public static final String STORAGE_DRIVE = "a:";

    private static final String DRIVE = "C";
    private static final String STORAGE = "/private/";
    private static final int FAILED = -1;
    private static final int DONE = 1;
    private static final int MAX_OPEN = 256;

    /** Indexed by descriptor. Zero is never given out, since some games take it for a failure. */
    private static final Cursor[] OPEN = new Cursor[MAX_OPEN + 1];

    private static final class Cursor {
        final String path;
        int position;

        Cursor(String path) {
            this.path = path;
        }
    }

    public File() {
    }

    public static int checkFileName(String fileName) {
        pathOf(fileName);
        return hasDrive(fileName) ? OUTSIDE_STORAGE_PATH : INSIDE_STORAGE_PATH;
    }

    public static String buildPath(String fileName) {
        return STORAGE_DRIVE + pathOf(fileName).substring(DRIVE.length()).replace('/', '\\');
    }

    public static int exists(String fileName) {
        return Files.kindOf(pathOf(fileName)) == Files.ABSENT ? FAILED : DONE;
    }

    public static boolean isDirectory(String pathName) throws IOException {
        return Files.kindOf(pathOf(pathName)) == Files.DIRECTORY;
    }

    public static String[] list(String pathName) throws IOException {
        if (!isDirectory(pathName)) {
            throw new IOException(pathName + " is not a directory");
        }
        String[] names = Files.list(pathOf(pathName));
        for (int i = 0; i < names.length; i++) {
            names[i] = names[i].endsWith("/") ? names[i].substring(0, names[i].length() - 1) : names[i];
        }
        return names;
    }

    public static int spaceAvailable() throws IOException {
        return (int) Math.min(Files.totalBytes() - Files.usedBytes(), Integer.MAX_VALUE);
    }

    public static int delete(String fileName) throws IOException {
        String path = pathOf(fileName);
        if (Files.kindOf(path) == Files.ABSENT) {
            return FAILED;
        }
        Files.delete(path);
        return DONE;
    }

    public static int copy(String source, String dest) throws IOException {
        String from = pathOf(source);
        String to = pathOf(dest);
        if (Files.kindOf(from) != Files.FILE || from.equalsIgnoreCase(to)) {
            return FAILED;
        }
        byte[] contents = new byte[(int) Files.size(from)];
        Files.read(from, 0, contents, 0, contents.length);
        createIfAbsent(to);
        Files.write(to, 0, contents, 0, contents.length);
        Files.truncate(to, contents.length);
        Files.save(to);
        return DONE;
    }

    public static int rename(String source, String dest) throws IOException {
        return exists(dest) == DONE || copy(source, dest) == FAILED ? FAILED : delete(source);
    }

    public static int debugWrite(String fileName, String infoString) {
        byte[] bytes = infoString.getBytes();
        try {
            String path = pathOf(fileName);
            createIfAbsent(path);
            Files.write(path, Files.size(path), bytes, 0, bytes.length);
            return DONE;
        } catch (IOException unwritable) {
            return FAILED;
        }
    }

    public static void truncate(int fileDescriptor, int size) throws IOException {
        Cursor cursor = cursorOf(fileDescriptor);
        if (cursor == null || size < 0) {
            throw new IOException("cannot cut file " + fileDescriptor + " to " + size + " bytes");
        }
        Files.truncate(cursor.path, size);
        cursor.position = Math.min(cursor.position, size);
    }

    public int open(String fileName) throws IOException {
        String path = pathOf(fileName);
        createIfAbsent(path);
        synchronized (OPEN) {
            for (int descriptor = 1; descriptor < OPEN.length; descriptor++) {
                if (OPEN[descriptor] == null) {
                    OPEN[descriptor] = new Cursor(path);
                    return descriptor;
                }
            }
        }
        return FAILED;
    }

    public int close(int fileDescriptor) throws IOException {
        Cursor cursor = cursorOf(fileDescriptor);
        if (cursor == null) {
            return FAILED;
        }
        OPEN[fileDescriptor] = null;
        Files.save(cursor.path);
        return DONE;
    }

    public int length(int fileDescriptor) throws IOException {
        Cursor cursor = cursorOf(fileDescriptor);
        return cursor == null ? FAILED : (int) Files.size(cursor.path);
    }

    public int seek(int fileDescriptor, int seekpos) throws IOException {
        Cursor cursor = cursorOf(fileDescriptor);
        if (cursor == null || seekpos < 0) {
            return FAILED;
        }
        cursor.position = (int) Math.min(seekpos, Files.size(cursor.path));
        return cursor.position;
    }

    public int read(int fileDescriptor, byte[] buf, int offset, int numBytes) throws IOException {
        Ranges.check(buf.length, offset, numBytes);
        Cursor cursor = cursorOf(fileDescriptor);
        if (cursor == null) {
            return FAILED;
        }
        int count = Math.max(Files.read(cursor.path, cursor.position, buf, offset, numBytes), 0);
        cursor.position += count;
        return count;
    }

    public int write(int fileDescriptor, byte[] buf, int offset, int numBytes) throws IOException {
        Ranges.check(buf.length, offset, numBytes);
        Cursor cursor = cursorOf(fileDescriptor);
        if (cursor == null) {
            return FAILED;
        }
        Files.write(cursor.path, cursor.position, buf, offset, numBytes);
        cursor.position += numBytes;
        return numBytes;
    }

    private static Cursor cursorOf(int descriptor) {
        return descriptor > 0 && descriptor < OPEN.length ? OPEN[descriptor] : null;
    }

    private static boolean hasDrive(String name) {
        return name.indexOf(':') == 1;
    }

    private static String pathOf(String name) {
        if (name == null) {
            throw new IllegalArgumentException("no file name");
        }
        String parts = (hasDrive(name) ? name.substring(2) : STORAGE + name).replace('\\', '/') + "/";
        StringBuffer path = new StringBuffer(DRIVE);
        for (int start = 0; start < parts.length(); start = parts.indexOf('/', start) + 1) {
            String part = parts.substring(start, parts.indexOf('/', start));
            if (Files.isLegalName(part)) {
                path.append('/').append(part);
            } else if (part.length() > 0 && !part.equals(".")) {
                throw new IllegalArgumentException("illegal file name " + name);
            }
        }
        return path.toString();
    }

    /** The API has no way to make a directory, so those on the way are made too. */
    private static void createIfAbsent(String path) throws IOException {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (Files.kindOf(path.substring(0, slash)) == Files.ABSENT) {
                Files.create(path.substring(0, slash), true);
            }
        }
        if (Files.kindOf(path) != Files.FILE) {
            Files.create(path, false);
        }
    }
}
