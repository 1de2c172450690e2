#pragma once

namespace softkey::host {

// Names what all work costs in virtual time, so that a replay can tell when it may drift. Raise it whenever a cost
// changes; tests/api/clock holds the readings of this version.
inline constexpr int kTimingVersion = 2;

}  // namespace softkey::host
