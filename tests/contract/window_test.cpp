#include <doctest/doctest.h>

#include <csignal>
#include <cstdlib>

#include "tests/contract/program.h"

namespace softkey::contract {
namespace {

// With no window manager, the keyboard goes to the window under the mouse.
void xdotool(const std::string& commands) {
    const std::string focus =
        "timeout 30 xdotool search --sync --onlyvisible --name Softkey mousemove --window %1 100 200 ";
    REQUIRE(std::system((focus + "&& xdotool " + commands).c_str()) == 0);
}

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(Program, "a game played in the window, with a rewind and a restore, replays headless") {
        environment = "SDL_AUDIODRIVER=dummy";
        start("run probe.jar --phones 2 --record rec.script --report report.json");
        REQUIRE(prints("[2] screen"));
        xdotool("sleep 0.5 key Return");
        REQUIRE(prints("[1] up -5"));
        xdotool("key Tab key q");
        REQUIRE(prints("[2] up -6"));
        xdotool("sleep 0.3 key F5 key 7");
        REQUIRE(prints("[2] up 55"));
        xdotool("key F6 sleep 0.3 keydown F8 sleep 0.5 keyup F8 keydown 8");
        REQUIRE(prints("[2] down 56"));
        xdotool("keyup 8 keydown F7 sleep 0.5 keyup F7 sleep 0.2 key F9 key F10 key F9 click 1");
        REQUIRE(prints("[1] lift"));
        signal(SIGTERM);
        CHECK(wait() == 0);
        const nlohmann::json played = report()["phones"];
        const std::string recording = read("rec.script");
        CHECK(holds(recording, "down SOFT1"));
        CHECK_FALSE(holds(recording, "down 7"));
        CHECK_FALSE(holds(recording, "down 8"));
        CHECK(play(recording) == 0);
        CHECK(report()["phones"] == played);
    }

    TEST_CASE_FIXTURE(Program, "the window keeps saves in the user's data folder, and runs with no sound device") {
        environment = "SDL_AUDIODRIVER=none";
        CHECK(run("probe.jar --duration 200ms") == 0);
        CHECK(holds(err, "no sound device"));
        CHECK(run("probe.jar --headless --duration 1s --data-dir data/softkey") == 0);
        CHECK(out.starts_with("saves 3\n"));
    }
}

}  // namespace
}  // namespace softkey::contract
