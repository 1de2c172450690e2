#pragma once

#include "midp/media/formats/midi_clip.h"

namespace softkey::midp {

// Gathers the sequence chunks of a SMAF file into one MIDI score. General MIDI instruments stand in for the file's own
// FM voices.
struct SmafScore {
    // What one step of the delay between events, and of a note's length, lasts.
    struct Timebase {
        Time delay;
        Time gate;
    };
    // Recorded sound that a sequence starts.
    struct WaveCue {
        Time time;
        int wave;
    };

    // The MA-3's "mobile standard", which is close to MIDI.
    std::vector<WaveCue> readMobile(ByteView sequence, Timebase timebase);
    // The MA-2's "handy phone standard", with four channels to a track.
    void readHandy(ByteView sequence, Timebase timebase, int firstChannel);
    // The sequence of an audio track, which has the same form with waves for notes.
    std::vector<WaveCue> readAudio(ByteView sequence, Timebase timebase);

    std::vector<MidiEvent> events;
    Time length{};
};

// Undoes the Huffman coding of a compressed sequence.
Bytes expandSmafSequence(ByteView compressed);

}  // namespace softkey::midp
