package javax.microedition.media.control;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface MIDIControl extends Control {
    int CONTROL_CHANGE = 176;
    int NOTE_ON = 144;

    int[] getBankList(boolean custom) throws MediaException;

    int getChannelVolume(int channel);

    String getKeyName(int bank, int program, int key) throws MediaException;

    int[] getProgram(int channel) throws MediaException;

    int[] getProgramList(int bank) throws MediaException;

    String getProgramName(int bank, int program) throws MediaException;

    boolean isBankQuerySupported();

    int longMidiEvent(byte[] data, int offset, int length);

    void setChannelVolume(int channel, int volume);

    void setProgram(int channel, int bank, int program);

    void shortMidiEvent(int type, int first, int second);
}
