package mediatest;

import com.samsung.util.SM;
import com.siemens.mp.io.File;
import java.io.IOException;
import javax.microedition.io.Connector;
import mmpp.media.MediaPlayer;
import testing.Assertions.Throws;
import testing.Checks;

/** The makers' own classes for files, messages and sound. */
public final class VendorTests extends Checks {
    protected void runChecks() throws Exception {
        siemensFileKeepsItsPlace();
        siemensFilesAreMovedByName();
        messagesAreCheckedAndLogged();
        lgPlayerPlaysAndResumes();
    }

    private static void siemensFileKeepsItsPlace() throws IOException {
        File file = new File();
        holds(File.exists("slots\\one") < 0);
        int descriptor = file.open("slots\\one");
        same(5, file.write(descriptor, "xhello".getBytes(), 1, 5));
        same(1, file.seek(descriptor, 1));
        file.write(descriptor, "u".getBytes(), 0, 1);
        same(5, file.length(descriptor));
        byte[] rest = new byte[8];
        same(3, file.read(descriptor, rest, 0, 8));
        same("llo", new String(rest, 0, 3));
        same(0, file.read(descriptor, rest, 0, 8));
        File.truncate(descriptor, 2);
        holds(file.close(descriptor) >= 0);
        holds(file.read(descriptor, rest, 0, 8) < 0);
        same("hu", contentsOf("private/slots/one"));
    }

    private static void siemensFilesAreMovedByName() throws IOException {
        holds(File.debugWrite("a:\\notes\\log", "one") > 0);
        File.debugWrite("a:\\notes\\log", "two");
        holds(File.copy("a:\\notes\\log", "copy") >= 0);
        holds(File.rename("copy", "a:/notes/log") < 0);
        holds(File.rename("copy", "moved") >= 0);
        holds(File.exists("copy") < 0);
        same("onetwo", contentsOf("private/moved"));
        same("log", File.list("a:\\notes")[0]);
        same(1, File.delete("moved"));
        holds(File.delete("moved") < 0);
        same(File.INSIDE_STORAGE_PATH, File.checkFileName("moved"));
        same(File.OUTSIDE_STORAGE_PATH, File.checkFileName("a:\\notes"));
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                new File().open("..\\..\\outside");
            }
        };
    }

    private static void messagesAreCheckedAndLogged() throws Exception {
        same(2, com.siemens.mp.gsm.SMS.send("+123", "hi"));
        com.samsung.util.SMS.send(new SM("456", null, "score"));
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                com.siemens.mp.gsm.SMS.send("12a", "hi");
            }
        };
        new Throws("IllegalArgumentException") {
            protected void attempt() {
                new SM().setData(new String(new char[81]));
            }
        };
    }

    private static void lgPlayerPlaysAndResumes() {
        MediaPlayer player = new MediaPlayer();
        player.setVolumeLevel("3");
        same("3", player.getVolumeLevel());
        // A tone sequence of one quarter note, which lasts 500 ms at the default tempo, between two stray bytes.
        player.setMediaSource(new byte[] {9, -2, 1, 69, 16, 9}, 1, 4);
        player.start();
        player.pause();
        System.out.println("LG paused");
        player.resume();
        player.stop();
        new Throws("IOException") {
            protected void attempt() throws Exception {
                new MediaPlayer().setMediaLocation("/absent.mmf");
            }
        };
    }

    private static String contentsOf(String path) throws IOException {
        byte[] bytes = new byte[16];
        return new String(bytes, 0, Connector.openInputStream("file:///C:/" + path).read(bytes));
    }
}
