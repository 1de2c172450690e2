package javax.microedition.amms;

public interface SoundSource3D extends Module {
}
