#include "midp/suite/code_clues.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/os/files.h"
#include "base/text.h"

namespace softkey::midp {
namespace {

void forEachClassText(const Jar& jar, const std::function<void(std::string_view)>& visit) {
    // An archive can be made to unpack to far more than any game.
    constexpr size_t kMostBytes = size_t{32} << 20;
    size_t seen = 0;
    for (const std::string& name : jar.classNames()) {
        try {
            const Bytes bytes = jar.readClass(name).value_or(Bytes{});
            seen += bytes.size();
            if (seen > kMostBytes) return;
            visit(asText(bytes));
        } catch (const ZipError&) {
            continue;
        }
    }
}

// The bipush or sipush that a compiler gives a screen's side.
std::string pushInstruction(int value) {
    if (value < 128) return {'\x10', static_cast<char>(value)};
    return {'\x11', static_cast<char>(value >> 8), static_cast<char>(value)};
}

}  // namespace

bool complainsOfLargeScreen(const Jar& jar) {
    bool complains = false;
    forEachClassText(jar, [&complains](std::string_view text) {
        constexpr size_t kReach = 20;
        for (const char* complaint : {"too large", "too big"}) {
            for (size_t at = kReach; (at = text.find(complaint, at)) != std::string::npos; ++at) {
                const std::string subject = asciiLower(text.substr(at - kReach, kReach));
                complains |=
                    subject.find("screen") != std::string::npos || subject.find("display") != std::string::npos;
            }
        }
    });
    return complains;
}

std::optional<ScreenSize> screenDrawnByCode(const Jar& jar, std::span<const ScreenSize> candidates) {
    constexpr std::string_view kPushTwoZeros = "\3\3";
    constexpr int kLeastUses = 4;
    std::vector<std::string> sizes;
    for (const ScreenSize size : candidates)
        sizes.push_back(pushInstruction(size.width) + pushInstruction(size.height));
    std::vector<int> uses(sizes.size());
    forEachClassText(jar, [&](std::string_view text) {
        for (size_t at = 0; (at = text.find(kPushTwoZeros, at)) != std::string::npos; ++at) {
            const std::string_view next = text.substr(at + kPushTwoZeros.size());
            for (size_t index = 0; index < sizes.size(); ++index) uses[index] += next.starts_with(sizes[index]) ? 1 : 0;
        }
    });
    const auto most = std::ranges::max_element(uses);
    if (most == uses.end() || *most < kLeastUses) return std::nullopt;
    const int others = std::reduce(uses.begin(), uses.end()) - *most;
    if (*most <= 2 * others) return std::nullopt;
    return candidates[most - uses.begin()];
}

}  // namespace softkey::midp
