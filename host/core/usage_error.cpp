#include "host/core/usage_error.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace softkey::host {
namespace {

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

}  // namespace softkey::host
