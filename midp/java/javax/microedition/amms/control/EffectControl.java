package javax.microedition.amms.control;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface EffectControl extends Control {
    int SCOPE_LIVE_AND_RECORD = 3;
    int SCOPE_LIVE_ONLY = 1;
    int SCOPE_RECORD_ONLY = 2;

    String getPreset();

    String[] getPresetNames();

    int getScope();

    boolean isEnabled();

    boolean isEnforced();

    void setEnabled(boolean enable);

    void setEnforced(boolean enforced);

    void setPreset(String preset);

    void setScope(int scope) throws MediaException;
}
