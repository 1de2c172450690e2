#pragma once

#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

struct MidiEvent {
    Time time;
    MidiMessage message;
};

inline constexpr size_t kMaxMidiEvents = 1 << 20;

// A clip that a synthesiser plays. The events may be in any order; those at the same time keep theirs.
ClipPointer midiClip(ClipInfo info, std::vector<MidiEvent> events);

}  // namespace softkey::midp
