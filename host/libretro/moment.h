#pragma once

// What the core gives the front end as a state. docs/reference/states.md describes the bytes.

#include "host/libretro/controls.h"

namespace softkey::libretro {

// A moment of play: a whole state of the session from shortly before, and the way from there.
struct Moment {
    // As host::encodeState makes it. The bytes belong to whoever made the Moment.
    ByteView keyframe;
    std::vector<host::TimedInput> inputs;
    // Nothing stands for the keyframe's own.
    std::optional<Time> time;
    Controls controls;
    // The time that frames have been given and steps have not yet used, times the frame rate.
    Time credit{0};
};

// Gives how many bytes the moment needs, and writes them only if they fit.
size_t writeMoment(const Moment& moment, std::span<uint8_t> room);
// Takes those bytes, with anything after them, or a state that `softkey run` has saved. Throws StateError.
Moment readMoment(ByteView bytes);

}  // namespace softkey::libretro
