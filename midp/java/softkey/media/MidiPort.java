package softkey.media;

import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.control.MIDIControl;

/**
 * Live MIDI. Notes must sound whether or not the player is started, so they go to an instrument of their own. Other
 * messages also reach the player's tune.
 */
final class MidiPort implements MIDIControl {
    private static final int NOTE_OFF = 0x80;
    private static final int PROGRAM_CHANGE = 0xC0;
    private static final int CHANNEL_PRESSURE = 0xD0;
    private static final int SYSTEM = 0xF0;
    private static final int BANK_HIGH = 0;
    private static final int BANK_LOW = 32;
    private static final int VOLUME = 7;
    private static final int DEFAULT_VOLUME = 100;
    private static final int ALL_NOTES_OFF = 123;

    private final Player player;
    private final Playback tune;
    private final Playback instrument = Playback.newInstrument();

    MidiPort(Player player, Playback tune) {
        this.player = player;
        this.tune = tune;
    }

    public void shortMidiEvent(int type, int first, int second) {
        checkPrefetched();
        int kind = type & 0xF0;
        if (kind == NOTE_ON) {
            instrument.start();
        }
        instrument.send(type, first, second);
        if (kind != NOTE_ON && kind != NOTE_OFF) {
            tune.send(type, first, second);
        }
    }

    public int longMidiEvent(byte[] data, int offset, int length) {
        checkPrefetched();
        if (data == null || offset < 0 || length < 0 || length > data.length - offset) {
            throw new IllegalArgumentException("not a range of the data");
        }
        int status = SYSTEM;
        int first = -1;
        for (int i = offset; i < offset + length; i++) {
            int kind = status & 0xF0;
            if (data[i] < 0) {
                status = data[i] & 0xFF;
                first = -1;
            } else if (kind == PROGRAM_CHANGE || kind == CHANNEL_PRESSURE) {
                shortMidiEvent(status, data[i], 0);
            } else if (first < 0) {
                first = data[i];
            } else {
                shortMidiEvent(status, first, data[i]);
                first = -1;
            }
        }
        return length;
    }

    public void setProgram(int channel, int bank, int program) {
        checkChannel(channel);
        if (bank < -1 || bank > 16383 || program < 0 || program > 127) {
            throw new IllegalArgumentException("bank " + bank + ", program " + program);
        }
        if (bank >= 0) {
            shortMidiEvent(CONTROL_CHANGE | channel, BANK_HIGH, bank >> 7);
            shortMidiEvent(CONTROL_CHANGE | channel, BANK_LOW, bank & 127);
        }
        shortMidiEvent(PROGRAM_CHANGE | channel, program, 0);
    }

    public void setChannelVolume(int channel, int volume) {
        checkChannel(channel);
        shortMidiEvent(CONTROL_CHANGE | channel, VOLUME, volume);
    }

    public int getChannelVolume(int channel) {
        checkChannel(channel);
        return instrument.controller(channel, VOLUME, DEFAULT_VOLUME);
    }

    public boolean isBankQuerySupported() {
        return false;
    }

    public int[] getProgram(int channel) throws MediaException {
        throw noBankQuery();
    }

    public int[] getBankList(boolean custom) throws MediaException {
        throw noBankQuery();
    }

    public int[] getProgramList(int bank) throws MediaException {
        throw noBankQuery();
    }

    public String getProgramName(int bank, int program) throws MediaException {
        throw noBankQuery();
    }

    public String getKeyName(int bank, int program, int key) throws MediaException {
        throw noBankQuery();
    }

    void setLevel(int percent) {
        instrument.setLevel(percent);
    }

    void silence() {
        instrument.stop();
        for (int channel = 0; channel < 16; channel++) {
            instrument.send(CONTROL_CHANGE | channel, ALL_NOTES_OFF, 0);
        }
    }

    private MediaException noBankQuery() {
        checkPrefetched();
        return new MediaException("the synthesiser's banks cannot be listed");
    }

    private void checkPrefetched() {
        if (player.getState() < Player.PREFETCHED) {
            throw new IllegalStateException("the player is not prefetched");
        }
    }

    private void checkChannel(int channel) {
        checkPrefetched();
        if (channel < 0 || channel > 15) {
            throw new IllegalArgumentException("channel " + channel);
        }
    }
}
