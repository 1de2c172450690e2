package javax.microedition.amms.control;

import javax.microedition.media.Control;

public interface MIDIChannelControl extends Control {
    Control getChannelControl(String controlType, int channel);

    Control[] getChannelControls(int channel);
}
