#include <fmt/core.h>

#include "host/core/script/script.h"
#include "host/core/script/words.h"
#include "host/core/settings/time_text.h"

namespace softkey::host {
namespace {

std::string commandFor(const Input& input) {
    using Kind = Input::Kind;
    switch (input.kind) {
        case Kind::KeyDown: return fmt::format("down {}", midp::keyName(input.key));
        case Kind::KeyUp: return fmt::format("up {}", midp::keyName(input.key));
        case Kind::PointerDown: return fmt::format("pointer down {} {}", input.x, input.y);
        case Kind::PointerMove: return fmt::format("pointer move {} {}", input.x, input.y);
        case Kind::PointerUp: return fmt::format("pointer up {} {}", input.x, input.y);
        case Kind::Text: return "paste " + quoteWord(input.text);
        case Kind::Hide: return "hide";
        case Kind::Show: return "show";
        case Kind::RangeOut: return "range out";
        case Kind::RangeIn: return "range in";
    }
    return {};
}

}  // namespace

std::string writeInputs(const std::vector<TimedInput>& inputs, Time end) {
    std::string text;
    Time now(0);
    int phone = 1;
    const auto waitUntil = [&](Time time) {
        if (time > now) text += fmt::format("wait {}\n", formatDuration(time - now));
        now = time;
    };
    for (const TimedInput& timed : inputs) {
        waitUntil(timed.time);
        if (timed.phone != phone) text += fmt::format("phone {}\n", phone = timed.phone);
        text += commandFor(timed.input) + '\n';
    }
    waitUntil(end);
    return text;
}

std::string writeRecordedStart(const RecordedStart& start) {
    std::string text =
        fmt::format("recording {} {} {}\n", RecordedStart::kVersion, start.timing, formatDate(start.date));
    text += fmt::format("radio {} {} {} {}\n", start.hasBluetooth ? "virtual" : "off", formatDuration(start.latency),
                        formatDuration(start.jitter), start.bandwidth);
    for (const RecordedStart::Phone& phone : start.phones) {
        text += fmt::format("game {} {}\n", phone.sha256, phone.midlet);
        for (const auto& [name, value] : phone.settings.entries()) {
            text += fmt::format("setting {} {}\n", quoteWord(name), quoteWord(value));
        }
        for (const auto& [path, bytes] : phone.saves) {
            text += fmt::format("saves {} {}\n", quoteWord(path), quoteWord(toBase64(bytes)));
        }
    }
    return text;
}

}  // namespace softkey::host
