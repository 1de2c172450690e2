// Parses the input as a script or a recording, and applies its cheats to a running game.

#include "host/core/script/script.h"
#include "host/core/session/session.h"
#include "host/core/usage_error.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

namespace {

void applyCheats(const host::Script& script) {
    static host::Session session(
        {.phones = {{host::openGame("tests/debugger/counting.jar")}}, .console = host::Console()});
    session.runUntil(std::chrono::milliseconds(250));
    for (const host::ScriptStep& step : script.steps) {
        if (step.input.isCheat()) session.send(1, step.input);
    }
}

}  // namespace

void tryInput(ByteView input) {
    try {
        const host::Script script = host::parseScript(asText(input), "input.script");
        applyCheats(script);
        script.checkPhones(2);
        // What a recording says of its start must survive being written again.
        if (script.start) host::parseScript(host::writeRecordedStart(*script.start), "again.script");
    } catch (const host::UsageError& error) {
        if (std::string_view(error.what()).starts_with("again")) throw;
    }
}

std::vector<Bytes> seeds() {
    host::RecordedStart start{.timing = "1",
                              .phones = {{.sha256 = std::string(64, 'a'), .saves = {{"a.saves", {1, 2}}}}}};
    start.phones[0].settings.set("screen", "176x208");
    const std::string recording = host::writeRecordedStart(start) + "tap 1 2\ntype \"a\\\"\"\nrange out\n";
    std::vector<Bytes> scripts = filesIn("samples", ".script");
    start.state = {1, 2, 3};
    const std::string cheats = host::writeRecordedStart(start) +
                               "hash 1f,2\nset counting/Counting.lives~1 7\n"
                               "freeze @counting/Counting.players.elementData[0].%63oins 1e3\nthaw a.b\n";
    for (const std::string& text : {recording, cheats}) scripts.emplace_back(text.begin(), text.end());
    return scripts;
}

}  // namespace softkey::fuzz
