#include <doctest/doctest.h>

#include "base/os/files.h"
#include "host/desktop/play/game_log.h"
#include "host/desktop/play/size_preview.h"
#include "host/desktop/preferences.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

TEST_CASE("the player hears of each kind of trouble once, and without the log's words") {
    host::GameLog log;
    const std::string first = log.explain(vm::LogLevel::Unimplemented, "missing", "the game needs com.acme.A.b()V");
    CHECK(holds(first, "Softkey lacks"));
    CHECK_FALSE(holds(first, "acme"));
    CHECK(log.explain(vm::LogLevel::Unimplemented, "missing", "the game needs com.acme.C").empty());
    CHECK(log.explain(vm::LogLevel::Info, "push", "an alarm will not start A").empty());
    CHECK(log.explain(vm::LogLevel::Error, "saves", "cannot save: the disk is full") ==
          "Cannot save: the disk is full");
}

TEST_CASE("the log keeps its last lines") {
    host::GameLog log;
    for (int line = 0; line < 5000; ++line) log.add("first\n" + std::to_string(line));
    CHECK(log.lines().size() == 2000);
    CHECK(log.lines().back() == "4999");
}

TEST_CASE_FIXTURE(Program, "a preview plays the player's keys on its own screen, and takes more") {
    using namespace std::chrono_literals;
    const host::Input fire = host::Input::ofKey(midp::Key::Fire, true);
    host::SizePreview preview({{host::openGame(path("probe.jar"))}, {240, 320}, {{20s, 1, fire}}, 30s}, {96, 65});
    const auto comesToShow = [&preview](const auto& isWanted) {
        for (int attempt = 0; attempt < 3000; ++attempt) {
            if (const auto sight = preview.takeSight(); sight && sight->caughtUp == 1 && isWanted(*sight)) return true;
            std::this_thread::sleep_for(10ms);
        }
        return false;
    };
    CHECK(comesToShow([](auto& sight) { return sight.picture.width == 96 && sight.picture.at(9, 9) == 0xFFFF0000; }));
    preview.press(midp::Key::Soft2);
    CHECK(comesToShow([](auto& sight) { return sight.hasStopped; }));
}

TEST_CASE_FIXTURE(Program, "preferences of 0.2.0 are written back as they were") {
    setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
    for (const std::string folder : {"/release-0.2.0/config", "/settings-1"}) {
        const std::string stored(asText(readFile(FIXTURE_FOLDER + folder + "/softkey/settings.toml", 1 << 20)));
        write("config/softkey/settings.toml", stored);
        const host::Preferences preferences = host::loadPreferences();
        host::savePreferences(preferences, preferences);
        CHECK(read("config/softkey/settings.toml") == stored);
    }
    unsetenv("XDG_CONFIG_HOME");
}

}  // namespace
}  // namespace softkey::contract
