package javax.microedition.amms;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;
import softkey.media.OutputEffects;
import softkey.vm.Machine;

/** The phone has the music capability alone: a volume and an equaliser for all its sound. */
public class GlobalManager {
    private static final OutputEffects EFFECTS = new OutputEffects();

    private GlobalManager() {
    }

    public static Control[] getControls() {
        return new Control[] {EFFECTS.volume, EFFECTS};
    }

    public static Control getControl(String controlType) {
        if (controlType == null) {
            throw new IllegalArgumentException("no control type");
        }
        if (controlType.equals("VolumeControl")
                || controlType.equals("javax.microedition.media.control.VolumeControl")) {
            return EFFECTS.volume;
        }
        return controlType.equals("javax.microedition.amms.control.audioeffect.EqualizerControl") ? EFFECTS : null;
    }

    public static EffectModule createEffectModule() throws MediaException {
        throw lacking("effect modules");
    }

    public static SoundSource3D createSoundSource3D() throws MediaException {
        throw lacking("3D sound");
    }

    public static Spectator getSpectator() throws MediaException {
        throw lacking("3D sound");
    }

    public static MediaProcessor createMediaProcessor(String inputType) throws MediaException {
        throw lacking("processor for " + inputType);
    }

    public static String[] getSupportedSoundSource3DPlayerTypes() {
        return new String[0];
    }

    public static String[] getSupportedMediaProcessorInputTypes() {
        return new String[0];
    }

    private static MediaException lacking(String what) {
        Machine.log(Machine.INFO, "media", "the phone has no " + what);
        return new MediaException("the phone has no " + what);
    }
}
