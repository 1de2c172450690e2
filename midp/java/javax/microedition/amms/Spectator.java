package javax.microedition.amms;

import javax.microedition.media.Control;
import javax.microedition.media.Controllable;

/** The phone has no 3D sound, so GlobalManager gives out none of these. */
public class Spectator implements Controllable {
    private Spectator() {
    }

    public Control getControl(String controlType) {
        return null;
    }

    public Control[] getControls() {
        return new Control[0];
    }
}
