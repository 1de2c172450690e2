#include "midp/suite/code_clues.h"

#include <functional>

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

}  // namespace softkey::midp
