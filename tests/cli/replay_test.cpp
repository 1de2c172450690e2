#include <doctest/doctest.h>
#include <sys/stat.h>

#include "host/core/session/rewind.h"
#include "host/run/run.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

TEST_CASE_FIXTURE(Program, "a run depends on its inputs, and not on how waits are cut up or on a detour") {
    const std::string before = "wait 1s\npress 2\n";
    const std::string after = "phone 2\npress 1\nexpect-log \"saves 2\"\nwait 1s\n";
    REQUIRE(play(before + after, "--phones 2") == 0);
    const nlohmann::json straight = report()["phones"];
    CHECK(play("wait 333ms\nwait 333ms\nwait 334ms\npress 2\n" + after, "--phones 2") == 0);
    CHECK(report()["phones"] == straight);
    CHECK(play(before + "checkpoint a\npress SOFT2\nphone 2\npress 1\ndown 8\nwait 3s\nrestore a\n" + after,
               "--phones 2") == 0);
    CHECK(report()["phones"] == straight);
    CHECK(play("wait 1s\npress 3\n" + after, "--phones 2") == 0);
    CHECK(phone(1)["frames_hash"] != straight[0]["frames_hash"]);
    CHECK(phone(2) == straight[1]);
}

TEST_CASE_FIXTURE(Program, "a checkpoint holds inside a static initialiser, inside bindTarget and before a write") {
    const std::string finish = "expect-log \"finished\"\n";
    const std::string undoneDetour = "checkpoint a\npress LEFT\n" + finish + "restore a\n";
    const auto playWith = [&](const std::string& moment, const std::string& detour) {
        return play("expect-log \"" + moment + "\"\nwait 200ms\n" + detour + finish, "--midlet 3");
    };
    for (const std::string moment : {"in a static initialiser", "inside bindTarget", "before a write"}) {
        CAPTURE(moment);
        REQUIRE(playWith(moment, "") == 0);
        const nlohmann::json straight = phone();
        CHECK(straight["m3g_frames"] == 1);
        REQUIRE(playWith(moment, "press LEFT\n") == 0);
        CHECK(phone()["frames_hash"] != straight["frames_hash"]);
        REQUIRE(playWith(moment, undoneDetour) == 0);
        CHECK(phone() == straight);
    }
}

TEST_CASE_FIXTURE(Program, "a recording replays alone: it carries the phones, date, settings and saves") {
    REQUIRE(play("wait 1s\nphone 2\npress 1", "--phones 2 --data-dir saves") == 0);
    REQUIRE(
        play("wait 1s\ncheckpoint a\npress 7\ncheckpoint b\nrestore a\npress 9\nrestore b\nphone 2\ntap 5 6\n"
             "type \"a\\\"\"\npress 1\nwait 300ms",
             "--phones 2 --data-dir saves --date 2003-04-05T06:07 --device lg --screen 100x120 --record rec.script") ==
        0);
    const nlohmann::json recorded = report()["phones"];
    const std::string recording = read("rec.script");
    CHECK(holds(recording, "down 7"));
    CHECK_FALSE(holds(recording, "down 9"));
    CHECK(play(recording) == 0);
    CHECK(report()["phones"] == recorded);
    CHECK(holds(out, "[2] saves 4\n"));
    CHECK_FALSE(holds(err, "warning"));

    std::string aged = recording;
    aged.replace(aged.find("recording 2 ") + 12, 1, "old").replace(aged.find("\ngame ") + 6, 1, "x");
    CHECK(play(aged) == 0);
    CHECK(holds(err, "was recorded with the timing old"));
    CHECK(holds(err, "was recorded with another JAR"));
}

TEST_CASE_FIXTURE(Program, "rewind reaches back over 30 s within its budget, even with large screens") {
    host::RunOptions options{.games = {path("probe.jar")}, .phones = 2, .headless = true};
    options.settings.set("screen", "480x640");
    options.output = [](host::Console::Stream, const std::string&) {};
    host::Run run(options);
    host::Session& session = run.session();
    host::Rewind rewind;
    std::map<Time, uint64_t> hashes;
    while (session.now() < std::chrono::seconds(45)) {
        rewind.follow(session);
        hashes[session.now()] = session.phone(2).frames().framesHash;
        run.step();
        REQUIRE(rewind.bytes() <= host::Rewind::kBudget);
    }
    REQUIRE(rewind.goBackTo(session, std::chrono::seconds(15)));
    CHECK(session.now() <= std::chrono::seconds(15));
    CHECK(session.phone(2).frames().framesHash == hashes.at(session.now()));
}

TEST_CASE_FIXTURE(Program, "sound and video last as long as the run") {
    // Stands for ffmpeg, and keeps the stream that it is given.
    write("bin/ffmpeg", "#!/bin/sh\nexec /bin/cat >stream.avi\n");
    chmod(path("bin/ffmpeg").c_str(), 0755);
    environment = "PATH=\"$PWD/bin\"";
    CHECK(play("wait 1s", "--screen 40x32 --video out.mp4 --audio-out out.wav") == 0);
    constexpr size_t kSoundBytes = 44'100 * 4;
    constexpr size_t kWavHeader = 44;
    CHECK(read("out.wav").size() == kWavHeader + kSoundBytes);
    const std::string stream = read("stream.avi");
    CHECK(stream.substr(8, 4) == "AVI ");
    CHECK(stream.size() - stream.find("movi") - 4 == 50 * (8 + 40 * 32 * 4 + 8) + kSoundBytes);
    write("bin/ffmpeg", "#!/bin/sh\nexit 1\n");
    chmod(path("bin/ffmpeg").c_str(), 0755);
    CHECK(play("wait 1s", "--video out.mp4") == 2);
}

}  // namespace
}  // namespace softkey::contract
