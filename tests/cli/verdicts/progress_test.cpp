#include "tests/cli/verdicts/workbench.h"

namespace softkey::contract {
namespace {

struct Judged : Workbench {
    // The warnings of the one case, as "KIND: DETAIL" lines.
    std::string warningsAfter(const std::string& options, int status = 0) {
        REQUIRE(run("test games --out out " + options) == status);
        const json all = results();
        std::string lines;
        for (const json& each : all.at("results").at(0).at("warnings"))
            lines += each.at("kind").get<std::string>() + ": " + each.at("detail").get<std::string>() + "\n";
        return lines;
    }

    void chooseScreen(const std::string& screen) const {
        write("games/verdicts.toml", "device = 'nokia-s40'\nscreen = '" + screen + "'\n");
    }
};

TEST_CASE_FIXTURE(Judged, "the stage says how far a run of the racer got") {
    write("games/verdicts.jar", std::string(asText(readFile(RACER_JAR, 16 << 20))));
    chooseScreen("176x208");
    REQUIRE(run("test games --out out --duration 12s") == 0);
    const json raced = result("verdicts.1");
    CHECK(holds(read("out/cases/verdicts.1/log.txt"), "screen: race"));
    CHECK(raced.at("stage") == "play");
    CHECK(raced.at("rating") == "in-game");
    CHECK(raced.at("warnings").empty());

    write("games/verdicts.idle.script", "wait 4s\n");
    write("games/verdicts.browse.script",
          "expect-log \"screen: name\"\nwait 1s\npress SOFT1\ntype \"Ada\"\npress SOFT1\npress DOWN\nwait 1s\npress "
          "UP\nwait 1s\n");
    REQUIRE(run("test games --out out") == 0);
    CHECK(result("verdicts.idle.script").at("stage") == "logo");
    CHECK(result("verdicts.browse.script").at("stage") == "menu");
    CHECK(result("verdicts.browse.script").at("play_ms").is_null());
}

TEST_CASE_FIXTURE(Judged, "a filmstrip does not open on a blank frame") {
    keepOnly("Warned$FixedSize", "Dark-Frames: 15\n");
    chooseScreen("176x220");
    REQUIRE(run("test games --out out --duration 4s") == 0);
    CHECK(result("verdicts.1").at("pictures").at(0).at("time_ms") >= 1500);
}

TEST_CASE_FIXTURE(Judged, "an exception from a key is a warning, and with --fail-on-exception a failure") {
    keepOnly("Warned$ThrowsOnKey");
    chooseScreen("128x128");
    CHECK(
        warningsAfter("--duration 3s").starts_with("exception: uncaught java.lang.IllegalStateException: from a key"));
    CHECK(holds(out, "warning: verdicts.1: uncaught"));
    CHECK(holds(read("out/junit.xml"), "ThrowsOnKey.onKey"));
    CHECK(holds(read("out/junit.xml"), R"(failures="0")"));
    warningsAfter("--duration 3s --fail-on-exception", 1);
    CHECK(result("verdicts.1").at("verdict") == "plays");
    CHECK(holds(read("out/junit.xml"), R"(<failure type="exception")"));

    keepOnly("Faults$ProbesApi");
    CHECK(warningsAfter("--duration 3s --fail-on-exception").empty());
}

TEST_CASE_FIXTURE(Judged, "a frozen game has a warning, and one that only waits has none") {
    chooseScreen("128x128");
    keepOnly("Warned$Freezes");
    CHECK(warningsAfter("--duration 6s").starts_with("frozen: the picture has not changed since 1."));
    CHECK(result("verdicts.1").at("verdict") == "plays");
    keepOnly("Warned$Freezes", "Blinks: yes\n");
    CHECK(warningsAfter("--duration 6s").starts_with("frozen: the picture only repeats"));

    write("games/verdicts.script", "wait 1s\npress FIRE\nwait 20s\n");
    CHECK(warningsAfter("").empty());
}

TEST_CASE_FIXTURE(Judged, "a game on the wrong screen has a warning") {
    keepOnly("Warned$FixedSize");
    chooseScreen("128x160");
    CHECK(warningsAfter("--duration 3s") ==
          "wrong-screen: it draws for a screen of 176x220, and is cut off at 128x160\n");
    chooseScreen("240x320");
    CHECK(holds(warningsAfter("--duration 3s"), "176x220, and does not fill 240x320"));
    chooseScreen("176x220");
    CHECK(warningsAfter("--duration 3s").empty());
}

TEST_CASE_FIXTURE(Judged, "a PC without OpenGL is named as the cause, and no game has regressed") {
    keepOnly("Solid");
    chooseScreen("128x128");
    REQUIRE(run("test games --out base --duration 2s") == 0);
    environment = "__EGL_VENDOR_LIBRARY_FILENAMES=/none LIBGL_DRIVERS_PATH=/none";
    CHECK(run("test games --out out --duration 2s --renderer opengl --baseline base") == 1);
    CHECK(holds(out, "untested: verdicts.1: this PC could not run it"));
    CHECK(holds(out, "0 regressed"));
    CHECK(holds(result("verdicts.1").at("host_failure"), "OpenGL"));
    CHECK(result("verdicts.1").at("rating") == "untested");
}

}  // namespace
}  // namespace softkey::contract
