#pragma once

#include <optional>
#include <vector>

#include "midp/media/formats/clip.h"
#include "midp/media/timeline.h"

namespace softkey::midp {

// The MIDI messages that a game has sent and that still matter: the last setting of each thing, and the notes held.
class MidiSettings {
public:
    void record(MidiMessage message);
    const std::vector<MidiMessage>& messages() const { return messages_; }
    std::optional<int> controller(int channel, int number) const;
    void serialize(Archive& archive);

private:
    std::vector<MidiMessage> messages_;
};

// All that is needed to hear a clip from any instant on. It is guest state.
struct PlayState {
    static constexpr int kMaxSemitones = 48;

    // All but the clip, which must be here already.
    void serialize(Archive& archive);

    ClipPointer clip;
    Timeline timeline;
    float gain = 1;
    int semitones = 0;
    MidiSettings midi;
    // From -1, for the left channel alone, to 1.
    float pan = 0;
};

}  // namespace softkey::midp
