#include "host/core/settings/values.h"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <numeric>

#include "base/text.h"

namespace softkey::host {
namespace {

template <class Number>
bool parseWhole(std::string_view text, Number& value) {
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    return result.ec == std::errc() && result.ptr == text.data() + text.size();
}

size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t at = 1; at < row.size(); ++at) {
            const size_t replaced = diagonal + (letter != to[at - 1]);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

int64_t parseInteger(std::string_view text, int64_t least, int64_t most) {
    int64_t value = 0;
    if (parseWhole(text, value) && value >= least && value <= most) return value;
    throw UsageError(fmt::format("\"{}\" is not a whole number from {} to {}", text, least, most));
}

double parseNumber(std::string_view text, double least, double most) {
    double value = 0;
    if (parseWhole(text, value) && value >= least && value <= most) return value;
    throw UsageError(fmt::format("\"{}\" is not a number from {} to {}", text, least, most));
}

bool parseSwitch(std::string_view text) {
    const std::string word = asciiLower(text);
    if (word == "true" || word == "on" || word == "yes") return true;
    if (word == "false" || word == "off" || word == "no") return false;
    throw UsageError(fmt::format("\"{}\" is neither true nor false", text));
}

std::pair<std::string, std::string> splitAssignment(std::string_view text) {
    const size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0) throw UsageError(fmt::format("\"{}\" is not KEY=VALUE", text));
    return {std::string(trim(text.substr(0, equals))), std::string(trim(text.substr(equals + 1)))};
}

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

double parseSpeed(std::string_view text) {
    if (asciiLower(text) == "max") return kFlatOut;
    double speed = 0;
    if (parseWhole(text.substr(0, text.size() - text.ends_with('x')), speed) && speed >= 0.01 && speed <= 1000)
        return speed;
    throw UsageError(fmt::format("\"{}\" is neither max nor a speed from 0.01 to 1000", text));
}

int64_t parseDate(std::string_view text) {
    constexpr std::string_view kPattern = "0000-01-01T00:00:00.000";
    std::string full(text.substr(0, text.size() - text.ends_with('Z')));
    std::ranges::replace(full, ' ', 'T');
    const bool endsAtField =
        full.size() == 10 || full.size() == 16 || full.size() == 19 || full.size() == kPattern.size();
    if (endsAtField) {
        full += kPattern.substr(full.size());
        std::tm parts{};
        int millis = 0;
        const char* const rest = strptime(full.c_str(), "%Y-%m-%dT%H:%M:%S.", &parts);
        // Writing it again shows whether a field was out of range.
        if (rest && parseWhole(rest, millis) && millis >= 0) {
            const int64_t date = int64_t{timegm(&parts)} * 1000 + millis;
            if (formatDate(date) == full) return date;
        }
    }
    throw UsageError(fmt::format("\"{}\" is not a date such as 2009-11-25T12:00", text));
}

std::string formatDate(int64_t millis) {
    const int64_t fraction = (millis % 1000 + 1000) % 1000;
    const std::time_t seconds = (millis - fraction) / 1000;
    std::tm parts{};
    gmtime_r(&seconds, &parts);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}", parts.tm_year + 1900, parts.tm_mon + 1,
                       parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec, fraction);
}

std::string suggestion(std::string_view text, const std::vector<std::string>& names) {
    const std::string typed = asciiLower(text.substr(0, 64));
    const auto distance = [&typed](const std::string& name) {
        const std::string lower = asciiLower(name);
        return typed.size() >= 4 && lower.starts_with(typed) ? 1 : editDistance(typed, lower);
    };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest == names.end() || distance(*nearest) > std::min<size_t>(3, typed.size() / 2)) return {};
    return fmt::format("; did you mean {}?", *nearest);
}

std::string shortened(std::string_view text, size_t mostBytes) {
    if (text.size() <= mostBytes) return std::string(text);
    while (mostBytes > 0 && (text[mostBytes] & 0xC0) == 0x80) --mostBytes;
    return std::string(text.substr(0, mostBytes)) + "…";
}

std::string excerpt(std::string_view text, size_t mostBytes) {
    return printable(shortened(text, mostBytes));
}

std::string sha256Hex(ByteView bytes) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, bytes.data(), bytes.size());
    char hex[2 * sizeof hash + 1];
    return sodium_bin2hex(hex, sizeof hex, hash, sizeof hash);
}

std::string formatHash(uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace softkey::host
