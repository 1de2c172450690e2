#pragma once

// The values that options, scripts and settings share. A parser throws UsageError and says what would do.

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey::host {

// The user asked for something that cannot be done. The message is one line, and the exit status is 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Runs `action`, and puts "PLACE: " before the message of a UsageError that it throws.
template <class Action>
auto blaming(std::string_view place, Action action) {
    try {
        return action();
    } catch (const UsageError& error) {
        throw UsageError(std::string(place) + ": " + error.what());
    }
}

int64_t parseInteger(std::string_view text, int64_t least, int64_t most);
double parseNumber(std::string_view text, double least, double most);
bool parseSwitch(std::string_view text);
// "KEY=VALUE".
std::pair<std::string, std::string> splitAssignment(std::string_view text);

// "500ms", "1.5s", "2m", "1h".
Time parseDuration(std::string_view text);
std::string formatDuration(Time duration);
inline int64_t toMillis(Time time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

// Virtual seconds to a real second. "max" gives kFlatOut.
inline constexpr double kFlatOut = 0;
double parseSpeed(std::string_view text);

// "2009-11-25", with an optional "T12:00", ":30" and ".250", in UTC. Gives milliseconds since 1970.
int64_t parseDate(std::string_view text);
std::string formatDate(int64_t millis);

// "; did you mean X?" for the name that `text` is a slip for, or else nothing.
std::string suggestion(std::string_view text, const std::vector<std::string>& names);

// Text from a JAR may be of any length. This cuts it between characters, and marks the cut with an ellipsis.
inline constexpr size_t kLongestName = 200;
std::string shortened(std::string_view text, size_t mostBytes = kLongestName);
// The same, and fit to show.
std::string excerpt(std::string_view text, size_t mostBytes = kLongestName);

std::string sha256Hex(ByteView bytes);
std::string formatHash(uint64_t hash);

}  // namespace softkey::host
