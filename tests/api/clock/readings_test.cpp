#include <doctest/doctest.h>
#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "base/os/files.h"
#include "base/text.h"
#include "host/core/session/session.h"
#include "host/core/session/timing.h"

namespace softkey::host {
namespace {

// A line for each piece of work, with the nanoseconds since the one before it ended.
std::string takeReadings() {
    PhoneSetup setup{.game = openGame("clock.jar")};
    setup.settings.set("device", "nokia-s40");
    setup.settings.set("screen", "240x320");
    setup.settings.set("timing", "regular");
    Session session{SessionSetup()};
    session.addPhone(setup);
    while (!session.allOff() && session.now() < std::chrono::seconds(10)) session.step();
    REQUIRE((session.phone(1).status() == PhoneStatus::Exited));

    std::string readings;
    Time before{0};
    for (const vm::UncaughtException& ending : session.phone(1).inspect().incidents().exceptions) {
        REQUIRE_MESSAGE(ending.className == "clock.Work$Done", ending.message);
        readings += fmt::format("{}: {}\n", ending.message, (ending.time - std::exchange(before, ending.time)).count());
    }
    return readings;
}

TEST_CASE("no cost changes without the timing's version") {
    const std::string readings = takeReadings();
    writeFile("readings.txt", readings);
    INFO("A change of cost makes older recordings drift. If it is meant, raise kTimingVersion and put ",
         std::filesystem::absolute("readings.txt").string(), " in place of the golden file, under the new number.");
    const Bytes golden = readFile(fmt::format(GOLDEN_FOLDER "/timing-{}.txt", kTimingVersion), 1 << 20);
    const auto expected = splitLines(asText(golden));
    const auto actual = splitLines(readings);
    REQUIRE(actual.size() == expected.size());
    for (size_t line = 0; line < actual.size(); ++line) CHECK(std::string(actual[line]) == std::string(expected[line]));
}

}  // namespace
}  // namespace softkey::host
