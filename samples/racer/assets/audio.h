#pragma once

#include "base/types.h"

namespace softkey::racer {

// MIDP 2.0 cannot change a sound's pitch, so the engine is a ladder of loops. racer.Sounds has the same number.
inline constexpr int kEngineNotes = 12;

Bytes engineWav(int note);
Bytes bumpWav();
Bytes themeMidi();

}  // namespace softkey::racer
