#pragma once

#include <cstdint>
#include <vector>

#include "midp/media/formats/sound_rate.h"
#include "midp/media/midi_part.h"
#include "vm/native/native_table.h"

namespace softkey::midp {

// Nothing is decoded or synthesised unless someone listens. The guest cannot tell the difference.
void listenToSound(vm::Vm& vm, bool listening);

// While it is aside nothing is heard, and the phone may be restored and run again. If it comes back at the moment that
// it left, the sounds that still play there keep their voices.
void setSoundAside(vm::Vm& vm, bool isAside, Time now);

// Adds to `samples` what the phone played in the slice that it has just run. `samples` first grows with silence to
// the length of that time, so one empty vector passed to several phones mixes them. A phone that is listened to must
// be asked for every slice.
void mixSound(vm::Vm& vm, Time from, Time until, std::vector<int16_t>& samples);
// After mixSound: adds the MIDI that this build could not turn into samples.
void collectMidi(vm::Vm& vm, int phone, std::vector<MidiPart>& parts);

void bindMedia(vm::NativeTable& natives);

}  // namespace softkey::midp
