package javax.microedition.amms;

public interface EffectModule extends Module {
}
