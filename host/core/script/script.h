#pragma once

// The language that docs/reference/scripts.md describes.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "host/core/session/input.h"
#include "host/core/settings/game_settings.h"

namespace softkey::host {

// One thing to do. A line such as `press FIRE` is several.
struct ScriptStep {
    enum class Kind { Wait, Send, Screenshot, ExpectScreen, ExpectLog, Checkpoint, Restore, DumpThreads, Hash };

    Kind kind = Kind::Wait;
    int line = 0;
    int phone = 1;
    // How long to wait, or for how long to expect.
    Time duration{0};
    Input input;
    // A path, an expected text or a checkpoint's name.
    std::string text;
    double percent = 0;
    // The frames_hash that the phone had when this was recorded.
    uint64_t hash = 0;
    // Of an expectation: its line as written.
    std::string source;
    // Of a wait: it is part of a keystroke or a tap.
    bool isGesture = false;

    bool isExpectation() const { return kind == Kind::ExpectScreen || kind == Kind::ExpectLog; }
};

// How a recorded run began.
struct RecordedStart {
    static constexpr int kVersion = 2;

    struct Phone {
        std::string sha256;
        int midlet = 1;
        GameSettings settings;
        // By the names that docs/reference/scripts.md gives.
        std::map<std::string, Bytes> saves;
    };

    std::string timing;
    int64_t date = 0;
    bool hasBluetooth = true;
    Time latency{0};
    Time jitter{0};
    uint64_t bandwidth = 0;
    std::vector<Phone> phones;
    // The file of the state that it began from, if it did. That brings the date, the radio, the settings and the saves.
    Bytes state;
};

struct Script {
    std::string path;
    std::vector<ScriptStep> steps;
    std::optional<RecordedStart> start;
    // What follows the first "# options:", which the batch tester takes as arguments of `softkey run`.
    std::string options;

    // Throws UsageError if it addresses a phone beyond these.
    void checkPhones(int count) const;
};

// These throw UsageError, which names the file and the line. Paths in the text are taken as relative to `path`.
Script parseScript(std::string_view text, const std::string& path);
Script loadScript(const std::string& path);

std::string commandFor(const Input& input);

// Composes the script that gives inputs at their times, which must not go backward.
class InputWriter {
public:
    explicit InputWriter(Time start = Time(0)) : now_(start) {}

    void add(const TimedInput& timed);
    // The frames_hash of each phone.
    void addHashes(Time time, const std::vector<uint64_t>& hashes);
    void waitUntil(Time time);
    const std::string& text() const { return text_; }

private:
    std::string text_;
    Time now_;
    int phone_ = 1;
};

// The script that gives these inputs at their times and ends at `end`.
std::string writeInputs(const std::vector<TimedInput>& inputs, Time end);
// The lines that go before them in a recording.
std::string writeRecordedStart(const RecordedStart& start);

}  // namespace softkey::host
