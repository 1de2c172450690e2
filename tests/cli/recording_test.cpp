#include <doctest/doctest.h>

#include <csignal>

#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

int hashLines(const std::string& recording) {
    int count = 0;
    for (size_t at = 0; (at = recording.find("\nhash ", at)) != std::string::npos; ++at) ++count;
    return count;
}

TEST_CASE_FIXTURE(Program, "a recording outlasts a kill, without what a restore undid") {
    write("play.script", "wait 1s\ncheckpoint a\npress 9\nwait 2s\nrestore a\npress 7\nwait 1500ms\npress 4\nwait 1h");
    start("run probe.jar --headless --speed 5 --script play.script --record rec.script");
    REQUIRE(prints("up 52"));
    signal(SIGKILL);
    REQUIRE(wait() == -SIGKILL);
    const std::string recording = read("rec.script");
    CHECK_FALSE(holds(recording, "down 9"));
    CHECK(holds(recording, "up 4"));
    CHECK(hashLines(recording) >= 2);
    CHECK(play(recording) == 0);
    CHECK(holds(out, "up 55\ndown 52\n"));
    CHECK_FALSE(holds(err, "warning"));
}

TEST_CASE_FIXTURE(Program, "a replay says once when it first differs from the recording") {
    REQUIRE(play("wait 2500ms\nphone 2\npress 2\nwait 3s", "--phones 2 --record rec.script") == 0);
    std::string recording = read("rec.script");
    CHECK(hashLines(recording) == 5);
    CHECK(play(recording) == 0);
    CHECK_FALSE(holds(err, "differs"));
    recording.replace(recording.find("down 2"), 6, "down 3");
    CHECK(play(recording) == 0);
    CHECK(holds(err, "first differs from the recording between 2s and 3s, on phone 2\n"));
    CHECK(err.find("differs") == err.rfind("differs"));
    CHECK(play("hash 12,xyz") == 2);
}

TEST_CASE_FIXTURE(Program, "a recording keeps the hashes of the branch that a restore returns to") {
    REQUIRE(
        play("wait 1s\ncheckpoint a\npress 2\nwait 2s\ncheckpoint b\nrestore a\npress 3\nwait 3s\nrestore b\nwait 1s",
             "--record rec.script") == 0);
    CHECK(hashLines(read("rec.script")) == 4);
    CHECK(play(read("rec.script")) == 0);
    CHECK_FALSE(holds(err, "differs"));
}

}  // namespace
}  // namespace softkey::contract
