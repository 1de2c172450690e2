// States as the command line has them.
#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"
#include "host/cli/commands.h"
#include "host/workbench/trial.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

// It ends off the grid of seconds, with a key held down.
constexpr const char* kBeforeState = "wait 1s\npress 4\nphone 2\npress 6\ndown FIRE\nwait 135ms\n";
constexpr const char* kAfterState = "wait 200ms\npress 2\nphone 2\nup FIRE\nwait 2s\n";

TEST_CASE_FIXTURE(Program, "a run that is saved and loaded ends as the unbroken run does") {
    REQUIRE(play(std::string(kBeforeState) + "phone 1\n" + kAfterState, "--phones 2 --screen 128x160") == 0);
    const nlohmann::json unbroken = report()["phones"];
    REQUIRE(play(kBeforeState, "--phones 2 --screen 128x160 --save-state a.state") == 0);

    CHECK(play(kAfterState, "--load-state a.state") == 0);
    CHECK(report()["phones"] == unbroken);
    // The state is from before destroyApp, which adds a record.
    CHECK(holds(out, "[1] destroyed true, saves 2"));
    CHECK_FALSE(holds(out, "greeting"));
    CHECK_FALSE(holds(err, "older"));

    CHECK(run("probe.jar --headless --load-state a.state --duration 1s --report report.json --screen 96x65") == 0);
    CHECK(phone(2)["time_ms"] == 1535 + 1000);
    CHECK(phone(2)["screen"] == "128x160");
    CHECK(holds(err, "screen=96x65 is left out"));
}

TEST_CASE_FIXTURE(Program, "a recording that starts from a state holds it") {
    REQUIRE(play(kBeforeState, "--phones 2 --save-state a.state") == 0);
    REQUIRE(play(kAfterState, "--load-state a.state --record rec.script") == 0);
    const nlohmann::json played = report()["phones"];
    std::filesystem::rename(path("a.state"), path("b.state"));

    const std::string recording = read("rec.script");
    CHECK(holds(recording, "\nhash "));
    CHECK(play(recording) == 0);
    CHECK(report()["phones"] == played);
    CHECK_FALSE(holds(err, "warning"));
    CHECK(play(recording, "--load-state b.state --save-state later.state") == 0);
    CHECK(report()["phones"] == played);
    CHECK(play(recording, "--load-state later.state") == 2);
    CHECK(holds(err, "the recording has another start"));
}

TEST_CASE_FIXTURE(Program, "a state that cannot be used is refused in one line that gives the cause") {
    REQUIRE(play("wait 1s", "--save-state a.state") == 0);
    std::string flipped = read("a.state");
    flipped[flipped.size() / 2] ^= 1;
    write("flipped.state", flipped);
    write("cut.state", flipped.substr(0, flipped.size() / 3));
    write("other.jar", read("probe.jar") + "x");
    const std::pair<const char*, const char*> kRefusals[] = {
        {"probe.jar --load-state flipped.state", "flipped.state: it is damaged"},
        {"probe.jar --load-state cut.state", "cut.state: it is damaged"},
        {"probe.jar --load-state probe.jad", "probe.jad: it is not a"},
        {"probe.jar --load-state none.state", "none.state: cannot read it"},
        {"other.jar --load-state a.state", "a.state: it is for another JAR: Probe 1.0.0 by Softkey"},
        {"probe.jar --load-state a.state --phones 2", "it holds 1 phone, and this run has 2"},
        {"probe.jar --load-state a.state --midlet 3", "runs MIDlet 1"},
        {"a.state", "a.state: it is a save state; name its game"},
        {"probe.jar --save-state probe.jar/a.state", "cannot write it"},
    };
    for (const auto& refusal : kRefusals) {
        CAPTURE(refusal.first);
        CHECK(run(std::string("run --headless ") + refusal.first) == 2);
        CHECK_MESSAGE(holds(err, refusal.second), err);
        CHECK(std::ranges::count(err, '\n') == 1);
        CHECK(out.empty());
    }
    CHECK(run("info flipped.state") == 2);
    CHECK(holds(err, "flipped.state: it is damaged"));
}

TEST_CASE_FIXTURE(Program, "a state older than the saves says so, and the newer saves can be had back") {
    REQUIRE(play("wait 1s", "--data-dir saves --save-state a.state") == 0);
    REQUIRE(play("wait 1s\npress 1\npress 1\npress 1", "--data-dir saves") == 0);
    REQUIRE(holds(out, "destroyed true, saves 7"));

    CHECK(play("wait 1s", "--data-dir saves --load-state a.state") == 0);
    CHECK(holds(err, "older than the game's saves"));
    CHECK(holds(out, "destroyed true, saves 2"));
    CHECK(run("saves restore probe.jar --data-dir saves") == 0);
    CHECK(play("wait 1s", "--data-dir saves") == 0);
    CHECK(out.starts_with("saves 8\n"));
}

TEST_CASE_FIXTURE(Program, "a full disk leaves the earlier state whole") {
    REQUIRE(play("wait 1s", "--save-state a.state") == 0);
    const std::string earlier = read("a.state");
    environment = "prlimit --fsize=" + std::to_string(earlier.size() / 2);
    CHECK(play("wait 2s", "--save-state a.state") == 2);
    CHECK(holds(err, "a.state: cannot write it"));
    CHECK(read("a.state") == earlier);
    CHECK_FALSE(std::filesystem::exists(path("a.state.softkey.tmp")));
    CHECK(holds(out, "destroyed true"));
    CHECK(phone()["time_ms"] == 2000);
}

TEST_CASE_FIXTURE(Program, "info describes a state, whatever its file is called") {
    REQUIRE(play("wait 1500ms", "--phones 2 --midlet 1,3 --device siemens --screen 132x176 --save-state kept") == 0);
    REQUIRE(run("info kept --json") == 0);
    const auto info = nlohmann::json::parse(out);
    CHECK(info["time_ms"] == 1500);
    CHECK(info["release"] == SOFTKEY_VERSION);
    CHECK(info["size"] == read("kept").size());
    CHECK(info["saved_at"].get<std::string>() > "2020");
    CHECK(info["phones"].size() == 2);
    CHECK(info["phones"][1] == nlohmann::json{{"number", 2},
                                              {"name", "Probe"},
                                              {"vendor", "Softkey"},
                                              {"suite_version", "1.0.0"},
                                              {"sha256", sha256Hex(asBytes(read("probe.jar")))},
                                              {"midlet", 3},
                                              {"device", "siemens"},
                                              {"screen", "132x176"}});
    CHECK(run("info kept") == 0);
    CHECK(holds(out, "Phone 2       siemens, 132x176\n"));
}

TEST_CASE_FIXTURE(Program, "--check-states passes explored and scripted cases, and leaves no files") {
    write("games/probe.jar", read("probe.jar"));
    write("games/probe.script", std::string("# options: --phones 2 --midlet 1,3 --latency 20ms\n") + kBeforeState +
                                    "checkpoint a\npress 1\nrestore a\n" + kAfterState);
    write("games/copy.jar", read("probe.jar"));
    // Each second MIDlet that is explored crashes as it starts, and must do the same after a load.
    CHECK(run("test games --out out --duration 3s --check-states") == 1);
    CHECK_MESSAGE(holds(out, "5 run, 3 plays, 2 crashed"), out);
    const auto results = nlohmann::json::parse(read("out/results.json"));
    for (const auto& result : results["results"]) CHECK_MESSAGE(result["failures"].empty(), result["failures"].dump());
    CHECK_FALSE(std::filesystem::exists(path("out/cases/probe.script/state-1.state")));
}

TEST_CASE_FIXTURE(Program, "--check-states fails a case whose loaded run differs") {
    write("games/probe.jar", read("probe.jar"));
    write("games/probe.script", "# options: --device nokia-s40 --screen 128x128\nwait 30s\n");
    // It stands for a Softkey that loads wrongly: the first gets a stray key, and the second a damaged state.
    write("faulty", "#!/bin/sh\nrenderer=$(cat)\ncd '" + path("out/cases/probe.script") +
                        "'\nsed -i '1i down 7' state-1.script\ntruncate -s 500 state-2.state\n"
                        "printf $renderer | '" SOFTKEY_PROGRAM "' \"$@\"\n");
    std::filesystem::permissions(path("faulty"), std::filesystem::perms::owner_all);
    host::TestOptions options{.paths = {path("games")},
                              .cpuLimit = std::chrono::hours(1),
                              .checksStates = true,
                              .program = path("faulty"),
                              .parseRunOptions = host::parseRunOptions};
    options.out = path("out");
    const host::Result result = host::runTrial(host::planCases(options).cases.front(), options);
    REQUIRE(result.failures.size() == 2);
    CHECK_MESSAGE(holds(result.failures[0], "the frames first differ between"), result.failures[0]);
    CHECK_MESSAGE(holds(result.failures[1], "it is damaged"), result.failures[1]);
    CHECK(std::filesystem::exists(path("out/cases/probe.script/state-1.state")));
}

}  // namespace
}  // namespace softkey::contract
