#pragma once

#include <cstdint>

#include "base/types.h"

namespace softkey::vm {

class Vm;

// Providing this service gives a phone the timing of a handset: sleeps and display ticks come a little late, a screen
// takes a moment to appear, and long loading is hurried. Without it, all time is regular.
struct HandsetTiming {};

bool hasHandsetTiming(Vm& vm);

// How late something comes that is due at `due`: less than `most`, and nothing under regular timing. It depends only on
// the arguments and on the date at which the phone started, so a run repeats.
Time lateness(Vm& vm, Time due, Time most);

}  // namespace softkey::vm
