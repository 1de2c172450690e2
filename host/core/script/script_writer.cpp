#include <fmt/core.h>

#include "base/base64.h"
#include "base/hashes.h"
#include "host/core/script/script.h"
#include "host/core/script/words.h"
#include "host/core/settings/time_text.h"

namespace softkey::host {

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
        case Kind::Set: return fmt::format("set {} {}", input.text, input.value);
        case Kind::Freeze: return fmt::format("freeze {} {}", input.text, input.value);
        case Kind::Thaw: return "thaw " + input.text;
    }
    return {};
}

void InputWriter::waitUntil(Time time) {
    if (time > now_) text_ += fmt::format("wait {}\n", formatDuration(time - now_));
    now_ = time;
}

void InputWriter::add(const TimedInput& timed) {
    waitUntil(timed.time);
    if (timed.phone != phone_) text_ += fmt::format("phone {}\n", phone_ = timed.phone);
    text_ += commandFor(timed.input) + '\n';
}

void InputWriter::addHashes(Time time, const std::vector<uint64_t>& hashes) {
    waitUntil(time);
    text_ += "hash ";
    for (const uint64_t hash : hashes) text_ += formatHash(hash) + ',';
    text_.back() = '\n';
}

std::string writeInputs(const std::vector<TimedInput>& inputs, Time end) {
    InputWriter writer;
    for (const TimedInput& timed : inputs) writer.add(timed);
    writer.waitUntil(end);
    return writer.text();
}

std::string writeRecordedStart(const RecordedStart& start) {
    std::string text =
        fmt::format("recording {} {} {}\n", RecordedStart::kVersion, start.timing, formatDate(start.date));
    if (start.state.empty()) {
        text += fmt::format("radio {} {} {} {}\n", start.hasBluetooth ? "virtual" : "off",
                            formatDuration(start.latency), formatDuration(start.jitter), start.bandwidth);
    }
    for (const RecordedStart::Phone& phone : start.phones) {
        text += fmt::format("game {} {}\n", phone.sha256, phone.midlet);
        for (const auto& [name, value] : phone.settings.entries()) {
            text += fmt::format("setting {} {}\n", quoteWord(name), quoteWord(value));
        }
        for (const auto& [path, bytes] : phone.saves) {
            text += fmt::format("saves {} {}\n", quoteWord(path), quoteWord(toBase64(bytes)));
        }
    }
    if (!start.state.empty()) text += fmt::format("state {}\n", quoteWord(toBase64(start.state)));
    return text;
}

}  // namespace softkey::host
