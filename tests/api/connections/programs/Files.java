import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.io.Connector;
import javax.microedition.io.file.FileConnection;
import javax.microedition.io.file.FileSystemRegistry;

public final class Files {
    static FileConnection open(String path) throws IOException {
        return (FileConnection) Connector.open("file:///" + path);
    }

    public static void look() throws IOException {
        Check.that("root", open("C:/").isDirectory());
        Check.done();
    }

    public static void append() throws IOException {
        FileConnection log = open("C:/private/log.txt");
        if (!log.exists()) {
            log.create();
        }
        log.openOutputStream(Long.MAX_VALUE).write('x');
        Check.done();
    }

    public static void operations() throws IOException {
        Check.equal("roots", "[C:/, E:/]", Text.of(FileSystemRegistry.listRoots()));
        FileConnection folder = open("E:/Saves");
        long free = folder.availableSize();
        folder.mkdir();
        FileConnection file = open("e:/saves/my%20caf%C3%A9.txt");
        Check.equal("absent", "false -1", file.exists() + " " + file.fileSize());
        file.create();
        OutputStream out = file.openOutputStream();
        out.write("0123456789".getBytes());
        out.close();
        file.openOutputStream(4).write("abc".getBytes());
        Check.equal("overwritten", "0123abc789", Text.of(file.openInputStream()));
        file.truncate(6);
        Check.equal("sizes", "6 6 6",
                file.fileSize() + " " + folder.directorySize(true) + " " + (free - file.availableSize()));
        Check.equal("names", "/e:/saves/ my caf<e9>.txt", file.getPath() + " " + file.getName());
        Check.equal("URL", "file:///e:/saves/my%20caf%C3%A9.txt", file.getURL());
        Check.that("modified", System.currentTimeMillis() - file.lastModified() < 1000);

        open("E:/Saves/.hidden").create();
        open("E:/Saves/more.txt.d/").mkdir();
        Check.equal("list", "[more.txt.d/, my caf<e9>.txt]", Text.of(folder.list()));
        Check.equal("filter", "[my caf<e9>.txt]", Text.of(folder.list("M*a*.txt", false)));
        Check.equal("hidden", "[.hidden]", Text.of(folder.list(".*", true)));
        open("E:/Saves/.hidden").delete();
        folder.rename("Renamed");
        Check.equal("moved with its folder", "0123ab",
                Text.of(Connector.openInputStream("file:///E:/Renamed/my café.txt")));
        folder.setFileConnection("..");
        Check.equal("parent", "[Renamed/]", Text.of(folder.list()));

        new Cases() {
            protected Object run(int index) throws IOException {
                FileConnection renamed = open("E:/Renamed/");
                switch (index) {
                case 0: renamed.delete(); break;
                case 1: renamed.mkdir(); break;
                case 2: open("E:/none/file").create(); break;
                case 3: open("Z:/").mkdir(); break;
                case 4: open("C:/").delete(); break;
                case 5: return renamed.openInputStream();
                case 6: renamed.close(); return "" + renamed.exists();
                case 7: ((FileConnection) Connector.open("file:///E:/new", Connector.READ)).create(); break;
                case 8: return open("E:/what?");
                case 9: renamed.setFileConnection("absent"); break;
                default: return NO_MORE;
                }
                return "done";
            }
        }.check("fault",
                new String[] {"IOException", "IOException", "IOException", "IOException", "IOException", "IOException",
                        "ConnectionClosedException", "IllegalModeException", "IllegalArgumentException",
                        "IllegalArgumentException"});
        Check.done();
    }

    /** The names sort on both sides of what the directory holds. */
    public static void listing() throws IOException {
        open("E:/a/").mkdir();
        String[] files = {"a.b", "a/inner", "a0"};
        for (int i = 0; i < files.length; i++) {
            open("E:/" + files[i]).create();
        }
        Check.equal("list", "[a/, a.b, a0]", Text.of(open("E:/").list()));
        Check.done();
    }

    public static void confined() throws IOException {
        Check.equal("only real files", "[level.txt]", Text.of(open("E:/").list()));
        Check.equal("the user's file", "put there by the user", Text.of(open("E:/level.txt").openInputStream()));
        new Cases() {
            protected Object run(int index) throws IOException {
                switch (index) {
                case 0: return open("E:/../../outside/secret.txt");
                case 1: return open("E:/%2e%2e%2f%2e%2e/outside/secret.txt");
                case 2: return open("E:\\..\\..\\outside");
                case 3: return open("../outside/secret.txt");
                case 4: open("E:/level.txt").rename("../../outside/moved"); break;
                case 5: open("E:/").setFileConnection(".."); break;
                case 6: return open("E:/link.txt").openInputStream();
                case 7: open("E:/linked/new.txt").create(); break;
                default: return NO_MORE;
                }
                return "done";
            }
        }.check("escape",
                new String[] {"IllegalArgumentException", "IllegalArgumentException", "IllegalArgumentException",
                        "IllegalArgumentException", "IllegalArgumentException", "IOException", "IOException",
                        "IOException"});
        open("E:/link.txt").create();
        open("C:/new.txt").create();
        Check.done();
    }

    public static void resource() throws IOException {
        InputStream in = Connector.openInputStream("resource:/Files.class");
        Check.equal("first byte", 0xca, in.read());
        in.skip(in.available());
        Check.equal("end", System.getProperty("end"), "" + in.read());
        try {
            Connector.open("resource:absent");
        } catch (ConnectionNotFoundException e) {
            Check.done();
        }
    }
}
