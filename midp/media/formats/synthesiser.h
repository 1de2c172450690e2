#pragma once

#include <memory>
#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// What a MIDI voice plays on. It is a live instrument and reads no files, because media time has to follow the virtual
// clock whether or not anything is synthesised.
class Synthesiser {
public:
    virtual ~Synthesiser() = default;

    virtual int sampleRate() const = 0;
    virtual int blockFrames() const = 0;
    // The key and the velocity that make a note sound as it is meant to. The key may be out of MIDI's range.
    virtual MidiMessage fitNote(MidiMessage note, int program, int key) const = 0;
    virtual void send(MidiMessage message) = 0;
    // Appends one block.
    virtual void renderBlock(std::vector<SoundFrame>& frames) = 0;
    // As Voice::takeUnplayedMidi.
    virtual std::optional<std::vector<MidiMessage>> takeUnplayed() { return std::nullopt; }
};

// False in a build with no library for it. Its synthesisers leave the messages to the system's.
bool rendersMidi();
std::unique_ptr<Synthesiser> openSynthesiser();

}  // namespace softkey::midp
