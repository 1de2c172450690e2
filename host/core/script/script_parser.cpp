#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"
#include "host/core/script/script.h"
#include "host/core/script/words.h"
#include "host/core/settings/cheats.h"
#include "host/core/settings/option_values.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "jsr82/network.h"
#include "midp/suite/text_encoding.h"

namespace softkey::host {
namespace {

// For lines and for steps. Hours of recorded touches stay below it.
constexpr size_t kLongestScript = 4'000'000;
constexpr Time kHalfKeystroke = std::chrono::milliseconds(100);
constexpr Time kUsualLogTimeout = std::chrono::seconds(10);

class ScriptParser {
public:
    explicit ScriptParser(const std::string& path) { script_.path = path; }

    Script parse(std::string_view text) {
        if (static_cast<size_t>(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'))) >
            kLongestScript) {
            throw UsageError(fmt::format("{}: it has over {} lines", script_.path, kLongestScript));
        }
        for (const std::string_view line : splitLines(text)) {
            ++line_;
            source_ = trim(line);
            blaming(fmt::format("{}:{}", script_.path, line_), [this] { parseLine(); });
        }
        return std::move(script_);
    }

private:
    using Kind = ScriptStep::Kind;
    struct Command {
        // Its name and then its arguments, of which those in brackets are optional.
        std::string_view usage;
        void (ScriptParser::*parse)();

        std::string name() const { return std::string(usage.substr(0, usage.find(' '))); }
    };

    void parseLine() {
        static constexpr Command kCommands[] = {
            {"wait DURATION", &ScriptParser::parseWait},
            {"press KEY", &ScriptParser::parsePress},
            {"hold KEY DURATION", &ScriptParser::parseHold},
            {"down KEY", &ScriptParser::parseKeyChange},
            {"up KEY", &ScriptParser::parseKeyChange},
            {"tap X Y", &ScriptParser::parseTap},
            {"pointer down|move|up X Y", &ScriptParser::parsePointer},
            {"type \"TEXT\"", &ScriptParser::parseType},
            {"paste \"TEXT\"", &ScriptParser::parsePaste},
            {"hide", &ScriptParser::parseVisibility},
            {"show", &ScriptParser::parseVisibility},
            {"phone NUMBER", &ScriptParser::parsePhone},
            {"range in|out", &ScriptParser::parseRange},
            {"set PATH NUMBER", &ScriptParser::parseCheat},
            {"freeze PATH NUMBER", &ScriptParser::parseCheat},
            {"thaw PATH", &ScriptParser::parseCheat},
            {"screenshot FILE", &ScriptParser::parseScreenshot},
            {"expect-screen FILE [PERCENT]", &ScriptParser::parseExpectScreen},
            {"expect-log \"TEXT\" [TIMEOUT]", &ScriptParser::parseExpectLog},
            {"checkpoint NAME", &ScriptParser::parseCheckpoint},
            {"restore NAME", &ScriptParser::parseRestore},
            {"threads", &ScriptParser::parseThreads},
            {"hash HASH,...", &ScriptParser::parseHash},
            {"recording VERSION TIMING DATE", &ScriptParser::parseRecording},
            {"radio virtual|off LATENCY JITTER BANDWIDTH", &ScriptParser::parseRadio},
            {"game SHA256 MIDLET", &ScriptParser::parseGame},
            {"setting NAME VALUE", &ScriptParser::parseSetting},
            {"saves FILE BASE64", &ScriptParser::parseSaves},
            {"state BASE64", &ScriptParser::parseState},
        };
        constexpr std::string_view kOptionsMarker = "# options:";
        if (script_.options.empty() && source_.starts_with(kOptionsMarker)) {
            script_.options = source_.substr(kOptionsMarker.size());
        }
        words_ = splitWords(source_);
        if (words_.empty()) return;
        words_[0] = asciiLower(words_[0]);
        const Command* const command = std::ranges::find(kCommands, words_[0], &Command::name);
        if (command == std::end(kCommands)) {
            std::vector<std::string> names;
            for (const Command& each : kCommands) names.push_back(each.name());
            throw UsageError(fmt::format("there is no command \"{:.40}\"{}", words_[0], suggestion(words_[0], names)));
        }
        usage_ = command->usage;
        joinUnit();
        const auto most = std::ranges::count(usage_, ' ') + 1;
        if (std::ssize(words_) > most || std::ssize(words_) < most - std::ranges::count(usage_, '[')) showUsage();
        (this->*command->parse)();
    }

    // "wait 2 s" means "wait 2s".
    void joinUnit() {
        const std::string last = words_.back();
        const bool endsInAmount = usage_.ends_with("DURATION") || usage_.ends_with(']');
        if (!endsInAmount || words_.size() < 3 || (last != "s" && last != "ms" && last != "%")) return;
        words_.pop_back();
        words_.back() += last;
    }

    [[noreturn]] void showUsage() const {
        throw UsageError(fmt::format("write it as: {}{}", usage_,
                                     words_.size() == 1 && usage_.ends_with("KEY") ? " (the # key is POUND)" : ""));
    }

    // Which of the words, separated by "|" in the usage, the first argument is.
    size_t choice(std::initializer_list<std::string_view> options) const {
        const auto* const found = std::ranges::find(options, asciiLower(words_[1]));
        if (found == options.end()) showUsage();
        return found - options.begin();
    }

    midp::Key key() const {
        if (const auto key = midp::keyNamed(words_[1] == "#" ? "POUND" : words_[1])) return *key;
        throw UsageError(
            fmt::format("there is no key \"{}\"; there are 0 to 9, STAR, POUND, UP, DOWN, LEFT, RIGHT, "
                        "FIRE, SOFT1, SOFT2 and CLEAR",
                        words_[1]));
    }

    Input pointer(Input::Kind kind) const {
        const auto coordinate = [this](size_t fromEnd) {
            return static_cast<int>(parseInteger(words_[words_.size() - fromEnd], 0, midp::ScreenSize::kMaxSide));
        };
        return Input::ofPointer(kind, coordinate(2), coordinate(1));
    }

    std::string file() const {
        if (words_[1].empty()) showUsage();
        return pathText(toPath(script_.path).remove_filename() / toPath(words_[1]));
    }

    ScriptStep& add(Kind kind) {
        if (script_.steps.size() == kLongestScript)
            throw UsageError(fmt::format("it has over {} steps", kLongestScript));
        return script_.steps.emplace_back(ScriptStep{kind, line_, phone_});
    }
    void send(Input input) { add(Kind::Send).input = std::move(input); }
    void pause(Time duration) {
        add(Kind::Wait).duration = duration;
        script_.steps.back().isGesture = true;
    }

    void parseWait() { add(Kind::Wait).duration = parseDuration(words_[1]); }
    void parsePress() {
        send(Input::ofKey(key(), true));
        pause(kHalfKeystroke);
        send(Input::ofKey(key(), false));
        pause(kHalfKeystroke);
    }
    void parseHold() {
        send(Input::ofKey(key(), true));
        pause(parseDuration(words_[2]));
        send(Input::ofKey(key(), false));
    }
    void parseKeyChange() { send(Input::ofKey(key(), words_[0] == "down")); }
    void parseTap() {
        send(pointer(Input::Kind::PointerDown));
        pause(kHalfKeystroke);
        send(pointer(Input::Kind::PointerUp));
        pause(kHalfKeystroke);
    }
    void parsePointer() {
        constexpr Input::Kind kKinds[] = {Input::Kind::PointerDown, Input::Kind::PointerMove, Input::Kind::PointerUp};
        send(pointer(kKinds[choice({"down", "move", "up"})]));
    }
    void parseType() {
        for (std::string_view rest = words_[1]; !rest.empty();) {
            size_t length = 1;
            while (length < rest.size() && (rest[length] & 0xC0) == 0x80) ++length;
            send(Input::ofText(std::string(rest.substr(0, length))));
            pause(kHalfKeystroke);
            rest.remove_prefix(length);
        }
    }
    void parsePaste() { send(Input::ofText(words_[1])); }
    void parseVisibility() { send({words_[0] == "show" ? Input::Kind::Show : Input::Kind::Hide}); }
    void parseRange() { send({choice({"in", "out"}) == 0 ? Input::Kind::RangeIn : Input::Kind::RangeOut}); }
    void parseCheat() {
        checkValuePath(words_[1]);
        if (words_[0] == "thaw") return send(Input::ofCheat(Input::Kind::Thaw, words_[1]));
        checkValueText(words_[2]);
        send(Input::ofCheat(words_[0] == "set" ? Input::Kind::Set : Input::Kind::Freeze, words_[1], words_[2]));
    }
    void parsePhone() {
        phone_ = static_cast<int>(parseInteger(words_[1], 1, bluetooth::kMaxPhones));
        // A step of no length, so that checkPhones can name this line.
        pause(Time(0));
    }
    void parseScreenshot() { add(Kind::Screenshot).text = file(); }
    void parseExpectScreen() {
        ScriptStep& step = add(Kind::ExpectScreen);
        step.text = file();
        step.source = source_;
        if (words_.size() > 2)
            step.percent = parseNumber(words_[2].substr(0, words_[2].size() - words_[2].ends_with('%')), 0, 100);
    }
    void parseExpectLog() {
        if (words_[1].empty()) throw UsageError("an empty text would always match");
        ScriptStep& step = add(Kind::ExpectLog);
        step.text = words_[1];
        step.source = source_;
        step.duration = words_.size() > 2 ? parseDuration(words_[2]) : kUsualLogTimeout;
    }
    void parseCheckpoint() { checkpoints_.insert(add(Kind::Checkpoint).text = words_[1]); }
    void parseRestore() {
        if (!checkpoints_.contains(words_[1]))
            throw UsageError(fmt::format("no earlier line has: checkpoint {}", words_[1]));
        add(Kind::Restore).text = words_[1];
    }
    void parseThreads() { add(Kind::DumpThreads); }
    void parseHash() {
        const char* const end = words_[1].data() + words_[1].size();
        const char* next = words_[1].data();
        for (int phone = 1;; ++phone) {
            ScriptStep& step = add(Kind::Hash);
            step.phone = phone;
            const auto [rest, error] = std::from_chars(next, end, step.hash, 16);
            if (error != std::errc() || (rest != end && *rest != ',')) showUsage();
            if (rest == end) return;
            next = rest + 1;
        }
    }

    RecordedStart& start() {
        if (!script_.start || !script_.steps.empty())
            throw UsageError(words_[0] + " belongs in the head of a recording");
        return *script_.start;
    }
    RecordedStart::Phone& lastGame() {
        if (start().phones.empty()) throw UsageError(words_[0] + " belongs after a line that names a game");
        return start().phones.back();
    }
    void parseRecording() {
        if (parseInteger(words_[1], 1, INT32_MAX) > RecordedStart::kVersion) {
            throw UsageError(fmt::format("this recording is of version {}, from a later Softkey", words_[1]));
        }
        script_.start.emplace().latency = bluetooth::NetworkOptions().latency;
        start().timing = words_[2];
        start().date = parseDate(words_[3]);
    }
    void parseRadio() {
        start().hasBluetooth = choice({"virtual", "off"}) == 0;
        start().latency = parseDuration(words_[2]);
        start().jitter = parseDuration(words_[3]);
        start().bandwidth = parseInteger(words_[4], 0, INT64_MAX);
    }
    void parseGame() {
        if (start().phones.size() == bluetooth::kMaxPhones) {
            throw UsageError(fmt::format("there can be {} phones at most", bluetooth::kMaxPhones));
        }
        start().phones.push_back({words_[1], static_cast<int>(parseInteger(words_[2], 1, 999))});
    }
    void parseSetting() {
        // A recording comes from anyone, so it cannot grant this.
        if (words_[1] != "allow-network") lastGame().settings.set(words_[1], words_[2]);
    }
    void parseSaves() {
        const std::string enclosed = "/" + words_[1] + "/";
        if (enclosed.find("/../") != std::string::npos || enclosed.starts_with("//") ||
            enclosed.find('\0') != std::string::npos) {
            throw UsageError("saves must lie inside the phone's folder");
        }
        lastGame().saves[words_[1]] = fromBase64(words_[2]);
    }
    void parseState() { start().state = fromBase64(words_[1]); }

    Script script_;
    std::set<std::string> checkpoints_;
    int line_ = 0;
    int phone_ = 1;
    std::string_view source_;
    std::string_view usage_;
    std::vector<std::string> words_;
};

}  // namespace

Script parseScript(std::string_view text, const std::string& path) {
    return ScriptParser(path).parse(midp::readableText(text));
}

Script loadScript(const std::string& path) {
    return parseScript(asText(readFile(path, 256 << 20)), path);
}

void Script::checkPhones(int count) const {
    for (const ScriptStep& step : steps) {
        if (step.phone <= count) continue;
        throw UsageError(
            fmt::format("{}:{}: there is no phone {}; try --phones {}", path, step.line, step.phone, step.phone));
    }
}

}  // namespace softkey::host
