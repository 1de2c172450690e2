package javax.microedition.amms;

import javax.microedition.media.Controllable;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;

public interface Module extends Controllable {
    void addMIDIChannel(Player player, int channel) throws MediaException;

    void addPlayer(Player player) throws MediaException;

    void removeMIDIChannel(Player player, int channel);

    void removePlayer(Player player);
}
