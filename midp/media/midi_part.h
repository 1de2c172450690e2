#pragma once

#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// What one tune played in one step, in a build that leaves MIDI to the system's synthesiser. A tune that is playing
// gives a part in every step, with messages or without.
struct MidiPart {
    int phone = 0;
    uint64_t tune = 0;
    // The tune starts anew, so what earlier parts set or left sounding is void.
    bool isFirst = false;
    float gain = 1;
    std::vector<MidiMessage> messages;
};

}  // namespace softkey::midp
