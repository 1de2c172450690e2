package softkey.io.file;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Enumeration;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.file.ConnectionClosedException;
import javax.microedition.io.file.FileConnection;
import javax.microedition.io.file.IllegalModeException;

/** As on a Unix file system, a name that starts with a dot is hidden. No attribute can be set, which JSR-75 allows. */
public final class OpenFile implements FileConnection {
    private static final String PREFIX = "file://";

    private final int mode;
    private final String host;
    // The root as the game spelt it, such as "C:", and then the rest: empty, or "/a/b".
    private final String root;
    private String rest = "";
    private boolean namedAsDirectory;
    private boolean open = true;
    private FileInput input;
    private FileOutput output;

    public OpenFile(String url, int mode) throws IOException {
        int hostEnd = url.indexOf('/', PREFIX.length());
        if (!url.regionMatches(true, 0, PREFIX, 0, PREFIX.length()) || hostEnd < 0) {
            throw new IllegalArgumentException("Malformed file URL " + url);
        }
        this.mode = mode;
        host = url.substring(PREFIX.length(), hostEnd);
        String names = FileNames.unescape(url.substring(hostEnd + 1)).replace('\\', '/') + "/";
        namedAsDirectory = names.endsWith("//");
        root = names.substring(0, names.indexOf('/'));
        requireLegal(root.endsWith(":") ? root.substring(0, root.length() - 1) : root);
        for (int start = root.length() + 1; start < names.length(); start = names.indexOf('/', start) + 1) {
            String name = names.substring(start, names.indexOf('/', start));
            if (name.length() > 0) {
                requireLegal(name);
                rest += "/" + name;
            }
        }
    }

    public boolean isOpen() {
        return open;
    }

    public void close() {
        open = false;
    }

    public InputStream openInputStream() throws IOException {
        requireStream(Connector.READ, input != null && !input.closed);
        input = new FileInput(path());
        return input;
    }

    public DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public OutputStream openOutputStream() throws IOException {
        return openOutputStream(0);
    }

    public DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    public OutputStream openOutputStream(long offset) throws IOException {
        if (offset < 0) {
            throw new IllegalArgumentException("Negative offset");
        }
        requireStream(Connector.WRITE, output != null && !output.closed);
        output = new FileOutput(path(), Math.min(offset, Files.size(path())));
        return output;
    }

    public long totalSize() {
        return ifMounted(Files.totalBytes());
    }

    public long availableSize() {
        return ifMounted(Files.totalBytes() - Files.usedBytes());
    }

    public long usedSize() {
        return ifMounted(Files.usedBytes());
    }

    public long directorySize(boolean includeSubdirectories) throws IOException {
        if (kind(Connector.READ) == Files.FILE) {
            throw new IOException(getURL() + " is not a directory");
        }
        return exists() ? Files.directorySize(path(), includeSubdirectories) : -1;
    }

    public long fileSize() throws IOException {
        return exists() ? Files.size(path()) : -1;
    }

    public boolean canRead() {
        return exists();
    }

    public boolean canWrite() {
        return exists();
    }

    public boolean isHidden() {
        return exists() && getName().startsWith(".");
    }

    public void setReadable(boolean readable) throws IOException {
        requireExisting();
    }

    public void setWritable(boolean writable) throws IOException {
        requireExisting();
    }

    public void setHidden(boolean hidden) throws IOException {
        requireExisting();
    }

    public Enumeration list() throws IOException {
        return list("*", false);
    }

    public Enumeration list(String filter, boolean includeHidden) throws IOException {
        String pattern = FileNames.unescape(filter).toLowerCase();
        requireLegal(pattern.replace('*', 'x') + "x");
        if (!isDirectory()) {
            throw new IOException(getURL() + " is not a directory");
        }
        String[] names = Files.list(path());
        Vector chosen = new Vector();
        for (int i = 0; i < names.length; i++) {
            if ((includeHidden || !names[i].startsWith("."))
                    && FileNames.matches(pattern, FileNames.withoutFinalSlash(names[i]).toLowerCase())) {
                chosen.addElement(names[i]);
            }
        }
        return chosen.elements();
    }

    public void create() throws IOException {
        kind(Connector.WRITE);
        if (namedAsDirectory) {
            throw new IOException(getURL() + " names a directory");
        }
        Files.create(path(), false);
    }

    public void mkdir() throws IOException {
        kind(Connector.WRITE);
        Files.create(path(), true);
    }

    public boolean exists() {
        return kind(Connector.READ) != Files.ABSENT;
    }

    public boolean isDirectory() {
        return kind(Connector.READ) == Files.DIRECTORY;
    }

    public void delete() throws IOException {
        requireExisting();
        closeStreams();
        Files.delete(path());
    }

    public void rename(String newName) throws IOException {
        kind(Connector.WRITE);
        String name = singleName(newName);
        closeStreams();
        Files.rename(path(), name);
        rest = rest.substring(0, rest.lastIndexOf('/') + 1) + name;
    }

    public void truncate(long size) throws IOException {
        kind(Connector.WRITE);
        if (size < 0) {
            throw new IllegalArgumentException("Negative size");
        }
        Files.truncate(path(), size);
    }

    public void setFileConnection(String fileName) throws IOException {
        int kind = kind(mode);
        String name = fileName.equals("..") ? null : singleName(fileName);
        if (kind != Files.DIRECTORY || name == null && rest.length() == 0) {
            throw new IOException("Cannot go from " + getURL() + " to " + fileName);
        }
        if (name != null && Files.kindOf(path() + "/" + name) == Files.ABSENT) {
            throw new IllegalArgumentException(fileName + " does not exist");
        }
        rest = name == null ? rest.substring(0, rest.lastIndexOf('/')) : rest + "/" + name;
        namedAsDirectory = false;
    }

    public String getName() {
        if (rest.length() == 0) {
            return "";
        }
        int kind = Files.kindOf(path());
        boolean slash = kind == Files.DIRECTORY || kind == Files.ABSENT && namedAsDirectory;
        return rest.substring(rest.lastIndexOf('/') + 1) + (slash ? "/" : "");
    }

    public String getPath() {
        return "/" + root + rest.substring(0, Math.max(rest.lastIndexOf('/'), 0)) + "/";
    }

    public String getURL() {
        return PREFIX + host + FileNames.escape(getPath() + getName());
    }

    public long lastModified() {
        return exists() ? Files.modified(path()) : 0;
    }

    private String drive() {
        return root.endsWith(":") ? root.substring(0, root.length() - 1) : root + ":";
    }

    private String path() {
        return drive() + rest;
    }

    /** What is at the path, once the connection is known to be open for this access. */
    private int kind(int access) {
        if (!open) {
            throw new ConnectionClosedException();
        }
        if ((mode & access) == 0) {
            throw new IllegalModeException();
        }
        return Files.kindOf(path());
    }

    private long ifMounted(long size) {
        kind(Connector.READ);
        return Files.kindOf(drive()) == Files.ABSENT ? -1 : size;
    }

    private void requireExisting() throws IOException {
        if (kind(Connector.WRITE) == Files.ABSENT) {
            throw new IOException(getURL() + " does not exist");
        }
    }

    private void requireStream(int access, boolean alreadyOpen) throws IOException {
        if (!open) {
            throw new IOException("Connection closed");
        }
        if (kind(access) != Files.FILE || alreadyOpen) {
            throw new IOException(getURL() + (alreadyOpen ? " has such a stream open" : " is not a file"));
        }
    }

    private void closeStreams() {
        if (input != null) {
            input.close();
        }
        if (output != null) {
            output.closed = true;
        }
    }

    private static void requireLegal(String name) {
        if (!Files.isLegalName(name)) {
            throw new IllegalArgumentException("Illegal file name \"" + name + "\"");
        }
    }

    private static String singleName(String given) throws IOException {
        String name = FileNames.withoutFinalSlash(FileNames.unescape(given));
        if (name.indexOf('/') >= 0) {
            throw new IllegalArgumentException(given + " is a path");
        }
        if (!Files.isLegalName(name)) {
            throw new IOException("Illegal file name \"" + name + "\"");
        }
        return name;
    }
}
