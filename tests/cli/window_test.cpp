#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "tests/cli/windowed_program.h"

namespace softkey::contract {
namespace {

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(WindowedProgram,
                      "a game played in the window, with a rewind and a quick load, replays headless") {
        start("run probe.jar --phones 2 --record rec.script --report report.json");
        REQUIRE(prints("[2] screen"));
        inGame("sleep 0.5 key Return");
        REQUIRE(prints("[1] up -5"));
        inGame("key j");
        REQUIRE(prints("[2] up -3"));
        inGame("key Tab q");
        REQUIRE(prints("[2] up -6"));
        inGame("key F5 e");
        REQUIRE(prints("[2] up 42"));
        inGame("key F6 keydown F8 sleep 0.5 keyup F8 key BackSpace");
        REQUIRE(prints("[2] up -8"));
        inGame("sleep 0.5 key r F9 F10");
        REQUIRE(prints("[2] down 35"));
        inGame("keydown F7 sleep 1 keyup F7 key F9 click 1");
        REQUIRE(prints("[1] lift"));
        end();
        const nlohmann::json played = report()["phones"];
        const std::string recording = read("rec.script");
        CHECK(holds(recording, "pointer down 48 8"));
        CHECK_FALSE(holds(recording, "down STAR"));
        CHECK_FALSE(holds(recording, "down POUND"));
        CHECK(play(recording) == 0);
        CHECK(report()["phones"] == played);
    }

    TEST_CASE_FIXTURE(WindowedProgram, "a folder, a remapped key and a game's setting are all kept") {
        write("games/sub/p.jar", read("probe.jar"));
        start("");
        inLibrary("key ctrl+o type '" + path("games") + "'");
        inLibrary("key Return");
        // The search finds nothing until the folder has been read.
        inLibrary("type probe");
        const auto startProbe = [this] {
            for (int attempt = 0; attempt < 60 && !holds(read("out.txt"), "screen"); ++attempt) {
                REQUIRE(std::system("xdotool key Return sleep 0.5") == 0);
            }
        };
        startProbe();
        REQUIRE(prints("screen 240x320"));
        inGame("key F1 Down Up space z Escape z");
        REQUIRE(prints("down -1"));
        inGame("key ctrl+comma Down space Down space Down Down Down Down Down Down Down Down Down space");
        REQUIRE(prints("screen 96x65"));
        end();

        // Otherwise Enter would offer to continue.
        std::filesystem::remove_all(path("data/softkey/states"));
        start("");
        inLibrary("type probe");
        startProbe();
        REQUIRE(prints("screen 96x65"));
        inGame("sleep 0.5 key Up z Down");
        REQUIRE(prints("up -2"));
        CHECK(out.find("down -1") != out.rfind("down -1"));
        exitAndClose();
        inLibrary("sleep 0");
        end();
        CHECK(holds(read("config/softkey/settings.toml"), "/games'"));
    }

    TEST_CASE_FIXTURE(WindowedProgram, "a crash is explained, and offers the log, a restart and closing") {
        start("probe.jar --midlet 2 --property Fault=throw-in-start");
        REQUIRE(prints("IllegalStateException"));
        awaitDialog();
        // The second row ends with the log, and that with Save.
        inGame("sleep 0.5 key Down Right Right Return");
        REQUIRE(comesTrue([] { return gameWindow().width > 900; }));
        inGame("sleep 0.5 key Down Right Right Return sleep 0.5 key ctrl+a type '" + path("crash.log") + "'");
        inGame("key Return");
        REQUIRE(comesTrue([this] { return std::filesystem::exists(path("crash.log")); }));
        CHECK(holds(read("crash.log"), "probe.Faulty.startApp"));
        forgetOutput();
        inGame("key Escape sleep 1 key Return");
        REQUIRE(prints("IllegalStateException"));
        inGame("sleep 1.5 key Right Return");
        CHECK(wait() == 1);
    }

    TEST_CASE_FIXTURE(WindowedProgram, "keys that a still game was given do not work the pause menu later") {
        write("probe.jad", kStillJad);
        // Having played before, the player gets no hint, whose fading would draw frames.
        REQUIRE(run("probe.jad --duration 100ms") == 0);
        start("probe.jad");
        REQUIRE(prints("painted"));
        inGame("sleep 1 key --delay 1 Return Return Return Return Return Up Return Escape");
        inGame("sleep 1 key q sleep 0.5 key Return sleep 0.5 key e");
        REQUIRE(prints("down 42"));
        CHECK_FALSE(holds(out, "down -6"));
        end();
    }

    TEST_CASE_FIXTURE(WindowedProgram, "Tab and Shift+Tab move down and up a dialog") {
        start("probe.jar");
        REQUIRE(prints("screen"));
        // The second row of the controls is Down.
        inGame("sleep 0.5 key F1 Tab Tab shift+Tab Return z Escape z");
        CHECK(prints("down -2"));
        end();
    }

    TEST_CASE_FIXTURE(WindowedProgram, "a script has the same date in a window as headless") {
        write("play.script", "wait 100ms\n");
        CHECK(run("probe.jar --script play.script --duration 200ms") == 0);
        // 2009-11-25T12:00 UTC.
        CHECK(holds(out, "date 1259150400\n"));
        CHECK(run("probe.jar --duration 200ms") == 0);
        CHECK(holds(out, "date "));
        CHECK_FALSE(holds(out, "date 1259150400\n"));
    }

    TEST_CASE_FIXTURE(WindowedProgram, "a name too long for the X server is cut short") {
        write("probe.jad", "MIDlet-Name: " + std::string(20 << 20, 'a'));
        CHECK(run("probe.jar --duration 100ms") == 0);
        CHECK(holds(err, "softkey: " + std::string(200, 'a') + "…: "));
    }

    TEST_CASE_FIXTURE(WindowedProgram, "the mouse moves from an open menu to the next") {
        start("probe.jar");
        REQUIRE(prints("screen"));
        // View, and then its second item.
        inGameMenu({"60 0", "20 61"});
        for (int attempt = 0; attempt < 100 && !holds(read("config/softkey/settings.toml"), "smooth"); ++attempt) {
            usleep(100'000);
        }
        CHECK(holds(read("config/softkey/settings.toml"), "scaling = 'smooth'"));
        end();
    }

    TEST_CASE_FIXTURE(WindowedProgram, "a restart that cannot write the report leads to the library") {
        start("probe.jar --report /dev/full");
        REQUIRE(prints("screen"));
        inGame("sleep 0.5 " + pauseMenuItem(11));
        REQUIRE(prints("/dev/full"));
        inLibrary("sleep 0");
        end();
    }

    TEST_CASE_FIXTURE(WindowedProgram, "with no OpenGL every game still runs, and 3D says why it stays at 1x") {
        environment += " __EGL_VENDOR_LIBRARY_FILENAMES=/none LIBGL_DRIVERS_PATH=/none";
        CHECK(run("probe.jar --duration 200ms") == 0);
        CHECK(run("probe.jar --midlet 3 --duration 1s") == 0);
        CHECK_FALSE(holds(err, "OpenGL"));
        CHECK(run("probe.jar --midlet 3 --duration 1s --render-scale 2") == 0);
        CHECK(holds(err, "OpenGL"));
    }

    TEST_CASE_FIXTURE(WindowedProgram, "bad preferences are named and left alone, and no sound device is no obstacle") {
        environment = "SDL_AUDIODRIVER=none";
        const std::string faulty = "version = 1\nvolume = 200\n";
        write("config/softkey/settings.toml", faulty);
        CHECK(run("probe.jar --duration 200ms") == 0);
        CHECK(holds(err, "no sound device"));
        CHECK(holds(err, "settings.toml:2: volume"));
        CHECK(read("config/softkey/settings.toml") == faulty);
        CHECK(run("probe.jar --headless --duration 1s --data-dir data/softkey") == 0);
        CHECK(out.starts_with("saves 3\n"));
    }
}

}  // namespace
}  // namespace softkey::contract
