#include "host/workbench/shard.h"

#include <fmt/core.h>

#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"

namespace softkey::host {

Shard Shard::parse(std::string_view text) {
    Shard shard;
    const size_t slash = text.find('/');
    const bool isFraction = slash != std::string_view::npos && parseWhole(text.substr(0, slash), shard.index) &&
                            parseWhole(text.substr(slash + 1), shard.count);
    if (!isFraction || shard.index < 1 || shard.index > shard.count || shard.count > kMost) {
        throw UsageError(fmt::format("\"{}\" is not I/N, with I from 1 to N and N at most {}", excerpt(text), kMost));
    }
    return shard;
}

bool Shard::takes(const std::string& file) const {
    // Files whose cases would have one id stay together, so that the planner tells them apart as in a whole run.
    const std::string stem = asciiLower(pathText(toPath(file).replace_extension()));
    constexpr int kDigits = 15;
    return std::stoull(sha256Hex(asBytes(stem)).substr(0, kDigits), nullptr, 16) % count == uint64_t(index - 1);
}

}  // namespace softkey::host
