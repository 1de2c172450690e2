// Parses the input as a script or a recording.

#include "host/core/script/script.h"
#include "host/core/usage_error.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

void tryInput(ByteView input) {
    try {
        const host::Script script = host::parseScript(asText(input), "input.script");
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
    scripts.emplace_back(recording.begin(), recording.end());
    return scripts;
}

}  // namespace softkey::fuzz
