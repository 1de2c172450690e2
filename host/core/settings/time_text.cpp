#include "host/core/settings/time_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/text.h"
#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"

namespace softkey::host {

Time parseDuration(std::string_view text) {
    constexpr std::pair<std::string_view, double> kUnits[] = {{"us", 1e3},   {"ms", 1e6}, {"s", 1e9},
                                                              {"min", 60e9}, {"m", 60e9}, {"h", 3600e9}};
    constexpr double kLongest = 1000 * 3600e9;
    if (text == "0") return Time(0);
    const std::string lower = asciiLower(text);
    for (const auto& [unit, nanos] : kUnits) {
        double count = 0;
        if (!lower.ends_with(unit) || !parseWhole(trim(text.substr(0, text.size() - unit.size())), count)) continue;
        if (count >= 0 && count * nanos <= kLongest) return Time(std::llround(count * nanos));
    }
    throw UsageError(fmt::format("\"{}\" is not a duration such as 500ms, 20s or 2m (up to 1000h)", text));
}

std::string formatDuration(Time duration) {
    const int64_t micros = duration.count() / 1000;
    if (micros % 1'000'000 == 0) return fmt::format("{}s", micros / 1'000'000);
    return micros % 1000 == 0 ? fmt::format("{}ms", micros / 1000) : fmt::format("{}us", micros);
}

int64_t parseDate(std::string_view text) {
    constexpr std::string_view kPattern = "0000-01-01T00:00:00.000";
    std::string full(text.substr(0, text.size() - text.ends_with('Z')));
    std::ranges::replace(full, ' ', 'T');
    const bool endsAtField =
        full.size() == 10 || full.size() == 16 || full.size() == 19 || full.size() == kPattern.size();
    if (endsAtField) {
        full += kPattern.substr(full.size());
        const auto field = [&full](size_t at, size_t length) {
            int number = 0;
            return parseWhole(std::string_view(full).substr(at, length), number) ? std::max(number, 0) : 0;
        };
        const std::chrono::sys_days day(std::chrono::year(field(0, 4)) / field(5, 2) / field(8, 2));
        const int64_t seconds = (field(11, 2) * 60 + field(14, 2)) * 60 + field(17, 2);
        const int64_t date = day.time_since_epoch() / std::chrono::milliseconds(1) + seconds * 1000 + field(20, 3);
        // Writing it again shows whether a field was out of range.
        if (formatDate(date) == full) return date;
    }
    throw UsageError(fmt::format("\"{}\" is not a date such as 2009-11-25T12:00", text));
}

std::string formatDate(int64_t millis) {
    const std::chrono::sys_time<std::chrono::milliseconds> instant{std::chrono::milliseconds(millis)};
    const std::chrono::sys_days midnight = std::chrono::floor<std::chrono::days>(instant);
    const std::chrono::year_month_day day(midnight);
    const std::chrono::hh_mm_ss time(instant - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}", int{day.year()}, unsigned{day.month()},
                       unsigned{day.day()}, time.hours().count(), time.minutes().count(), time.seconds().count(),
                       time.subseconds().count());
}

}  // namespace softkey::host
