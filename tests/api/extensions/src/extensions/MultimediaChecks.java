package extensions;

import java.io.ByteArrayInputStream;
import javax.microedition.amms.GlobalManager;
import javax.microedition.amms.control.PanControl;
import javax.microedition.amms.control.audioeffect.EqualizerControl;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.control.TempoControl;
import javax.microedition.media.control.VolumeControl;
import testing.Assertions.Throws;
import testing.Checks;

public class MultimediaChecks extends Checks {
    /** Two beats at 120 a minute, then two at 60. */
    private static final byte[] TUNE = {'M', 'T', 'h', 'd', 0, 0, 0, 6, 0, 0, 0, 1, 0, 48, 'M', 'T', 'r', 'k', 0, 0, 0,
        19, 0, -112, 64, 90, 96, -1, 0x51, 3, 0x0F, 0x42, 0x40, 96, -128, 64, 0, 0, -1, 0x2F, 0};

    static EqualizerControl equaliser;

    protected void runChecks() throws Exception {
        Player player = Manager.createPlayer(new ByteArrayInputStream(TUNE), "audio/midi");
        player.start();
        TempoControl tempo = (TempoControl) player.getControl("TempoControl");
        same(120000, tempo.getTempo());
        Thread.sleep(1100);
        same(60000, tempo.getTempo());
        tempo.setTempo(120000);
        long before = player.getMediaTime();
        Thread.sleep(500);
        near(1000000, player.getMediaTime() - before, 10000);
        same(120000, tempo.getTempo());

        same(-100, ((PanControl) player.getControl("javax.microedition.amms.control.PanControl")).setPan(-101));
        same(null, player.getControl("PanControl"));
        same("music", System.getProperty("supports.mediacapabilities"));
        same(100, ((VolumeControl) GlobalManager.getControl("VolumeControl")).setLevel(120));
        equaliser = (EqualizerControl) GlobalManager.getControl(EqualizerControl.class.getName());
        equaliser.setPreset("bass");
        holds(equaliser.getBass() > 50 && equaliser.getTreble() == 50 && !equaliser.isEnabled());
        equaliser.setTreble(0);
        same(equaliser.getMinBandLevel(), equaliser.getBandLevel(equaliser.getBand(10000000)));
        same(null, equaliser.getPreset());
        new Throws("IllegalArgumentException") {
            protected void attempt() throws Exception {
                equaliser.setBass(101);
            }
        };
        new Throws("MediaException") {
            protected void attempt() throws Exception {
                GlobalManager.createSoundSource3D();
            }
        };
    }
}
