#pragma once

// Durations and dates as users write them. A parser throws UsageError and says what would do.

#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey::host {

// "500ms", "1.5s", "2m", "1h".
Time parseDuration(std::string_view text);
std::string formatDuration(Time duration);

// "2009-11-25", with an optional "T12:00", ":30" and ".250", in UTC. Gives milliseconds since 1970.
int64_t parseDate(std::string_view text);
std::string formatDate(int64_t millis);

}  // namespace softkey::host
