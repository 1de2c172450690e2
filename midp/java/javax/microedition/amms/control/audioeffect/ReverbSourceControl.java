package javax.microedition.amms.control.audioeffect;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface ReverbSourceControl extends Control {
    int DISCONNECT = 2147483647;

    int getRoomLevel();

    void setRoomLevel(int level) throws MediaException;
}
