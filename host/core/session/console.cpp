#include "host/core/session/console.h"

#include <fmt/core.h>

#include "base/text.h"

namespace softkey::host {

std::string Console::prefix(int phone) const {
    return showsNumbers_ ? fmt::format("[{}] ", phone) : "";
}

void Console::submit(std::function<void()> write) const {
    if (deferrer_) return deferrer_(std::move(write));
    write();
}

void Console::say(std::string_view message) const {
    writer_(Stream::Error, "softkey: " + printable(message));
}

void Console::print(int phone, std::string_view line, Stream stream) const {
    writer_(stream, prefix(phone) + printable(line));
}

void Console::log(int phone, Time now, vm::LogLevel level, std::string_view category, std::string_view message) {
    constexpr int kMostRepeats = 3;
    constexpr size_t kMostRemembered = 10'000;
    std::string text = printable(message);
    while (text.ends_with('\n')) text.pop_back();
    if (level == vm::LogLevel::Trace) {
        const double seconds = std::chrono::duration<double>(now).count();
        if (traces(category))
            writer_(Stream::Error, fmt::format("{}{:.3f} {}: {}", prefix(phone), seconds, category, text));
        return;
    }
    constexpr const char* kLabels[] = {"", "", "game error: ", "not implemented: ", "error: "};
    text = fmt::format("softkey: {}{}{}: {}", prefix(phone), kLabels[static_cast<int>(level)], category, text);
    if (timesShown_.size() > kMostRemembered) timesShown_.clear();
    int& times = timesShown_[std::hash<std::string>()(text)];
    if (times == kMostRepeats) return;
    const bool isNotice = level != vm::LogLevel::GameError;
    const Stream stream = isNotice && !explainer_ ? Stream::Notice : Stream::Error;
    writer_(stream, ++times == kMostRepeats ? text + "\n(further repeats are not shown)" : text);
    if (isNotice && explainer_) explainer_(level, category, printable(message));
}

}  // namespace softkey::host
