package mediatest;

import com.nokia.mid.sound.Sound;
import com.nokia.mid.sound.SoundListener;
import java.io.ByteArrayInputStream;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.StopTimeControl;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;
import testing.Assertions.Throws;
import testing.Checks;

public class PlayerTests extends Checks implements PlayerListener, SoundListener {
    /** A tone sequence of one second. */
    private static final byte[] SECOND = {ToneControl.VERSION, 1, ToneControl.C4, 32};

    static Player player;
    private StringBuffer events = new StringBuffer();

    protected void runChecks() throws Exception {
        states();
        loopsAndEvents();
        controls();
        messyContent();
        nokiaSound();
        droppedPlayers();
    }

    private void states() throws Exception {
        open(SECOND, "wrong/type");
        new Throws("IllegalStateException") {
            protected void attempt() throws Exception {
                player.getContentType();
            }
        };
        player.start();
        player.start();
        same("audio/x-tone-seq", player.getContentType());
        same(1000000, player.getDuration());
        Thread.sleep(300);
        player.stop();
        player.stop();
        Thread.sleep(300);
        near(300000, player.getMediaTime(), 2000);
        player.deallocate();
        same(Player.REALIZED, player.getState());
        same(1000000, player.setMediaTime(Long.MAX_VALUE));
        same(0, player.setMediaTime(-5));
        player.close();
        player.close();
        expectEvents(10, "started@0 stopped@3 closed ");
        new Throws("IllegalStateException") {
            protected void attempt() throws Exception {
                player.start();
            }
        };
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                Manager.createPlayer(null, "audio/midi");
            }
        };
        new Throws("MediaException") {
            protected void attempt() throws Exception {
                Manager.createPlayer("capture://audio");
            }
        };
    }

    private void loopsAndEvents() throws Exception {
        open(SECOND, null);
        player.setLoopCount(2);
        player.start();
        expectEvents(1990, "started@0 endOfMedia@10 started@0 ");
        same(Player.STARTED, player.getState());
        expectEvents(20, "endOfMedia@10 ");
        same(Player.PREFETCHED, player.getState());
        player.setLoopCount(0);
        player.start();
        expectEvents(2500, "started@0 endOfMedia@10 ");
    }

    private void controls() throws Exception {
        VolumeControl volume = (VolumeControl) player.getControl("VolumeControl");
        same(volume, player.getControl("javax.microedition.media.control.VolumeControl"));
        same(null, player.getControl("VideoControl"));
        same(100, volume.setLevel(150));
        volume.setMute(true);
        StopTimeControl stopTime = (StopTimeControl) player.getControl("StopTimeControl");
        stopTime.setStopTime(400000);
        player.start();
        expectEvents(1000, "volumeChanged started@0 stoppedAtTime@4 ");
        same(StopTimeControl.RESET, stopTime.getStopTime());

        player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                ((ToneControl) player.getControl("ToneControl")).setSequence(new byte[] {ToneControl.C4, 8});
            }
        };
    }

    private void messyContent() throws Exception {
        open("not a sound at all".getBytes(), "audio/midi");
        player.start();
        expectEvents(1000, "started@0 endOfMedia@5 ");

        ByteArrayInputStream reused = new ByteArrayInputStream(SECOND);
        Manager.createPlayer(reused, "");
        same(1000000, Manager.createPlayer(reused, "").getDuration());
    }

    private void nokiaSound() throws Exception {
        Sound sound = new Sound(0, 200);
        sound.setSoundListener(this);
        sound.play(2);
        expectEvents(390, "0 ");
        expectEvents(20, "1 ");
        sound.play(0);
        sound.play(0);
        expectEvents(1000, "0 1 0 ");
        new Sound(440, 50).play(1);
        sound.resume();
        expectEvents(10, "1 0 ");
        sound.release();
        expectEvents(10, "1 3 ");
    }

    /** Far more than would fit, were they kept. */
    private static void droppedPlayers() throws Exception {
        byte[] megabyteOfAmr = new byte[1 << 20];
        System.arraycopy("#!AMR\n".getBytes(), 0, megabyteOfAmr, 0, 6);
        for (int i = 0; i < 300; i++) {
            Manager.createPlayer(new ByteArrayInputStream(megabyteOfAmr), "audio/amr").prefetch();
        }
    }

    private void open(byte[] data, String type) throws Exception {
        player = Manager.createPlayer(new ByteArrayInputStream(data), type);
        player.addPlayerListener(this);
    }

    private void expectEvents(int withinMillis, String expected) throws InterruptedException {
        Thread.sleep(withinMillis);
        same(expected, events.toString());
        events = new StringBuffer();
    }

    /** Times are noted in tenths of a second. */
    public void playerUpdate(Player source, String event, Object data) {
        events.append(event).append(data instanceof Long ? "@" + ((Long) data).longValue() / 100000 + " " : " ");
    }

    public void soundStateChanged(Sound sound, int state) {
        events.append(state).append(' ');
    }
}
