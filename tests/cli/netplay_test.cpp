// Netplay between real processes. tests/netplay has the rest.
#include <doctest/doctest.h>

#include <csignal>
#include <regex>

#include "tests/cli/windowed_program.h"

namespace softkey::contract {
namespace {

constexpr const char* kProbeForNetplay = "run probe.jar --headless --device nokia-s40 --screen 128x128 ";

struct NetplayHost : Program {
    // Gives the options that join it.
    std::string listen(const std::string& options) {
        start(kProbeForNetplay + ("--netplay-listen 127.0.0.1:0 " + options));
        REQUIRE(prints("softkey: Probe: "));
        std::smatch found;
        REQUIRE(std::regex_search(err, found, std::regex("room code (\\S+)\nlistening on (\\S+)\n")));
        code = found[1];
        address = found[2];
        return kProbeForNetplay + ("--netplay " + address + " --room " + code + " ");
    }

    std::string address;
    std::string code;
};

TEST_CASE_FIXTURE(NetplayHost,
                  "netplay refuses a wrong code, another JAR, the link and a full room, each with its cause") {
    const std::string join = listen("--duration 600s");
    const auto refusal = [](const std::string& arguments, const std::string& addedToJar = "") {
        Program guest;
        guest.write("probe.jar", guest.read("probe.jar") + addedToJar);
        CHECK(guest.run(arguments) == 2);
        return guest.err;
    };
    CHECK(holds(refusal(kProbeForNetplay + ("--netplay " + address + "/WRONG")), "the room codes differ"));
    CHECK(prints("the room codes differ"));
    CHECK(holds(refusal(join, "x"), "the host has a different JAR: Probe 1.0.0"));
    CHECK(holds(refusal(kProbeForNetplay + ("--room A --link " + address)), "it speaks the netplay protocol"));
    CHECK(holds(refusal(join + "--allow-network"), "cannot use the network"));
    CHECK(holds(refusal(kProbeForNetplay + ("--netplay " + address)), "needs the --room code"));
    CHECK(holds(refusal(kProbeForNetplay + std::string("--spectate")), "need --netplay"));

    Program second;
    second.start(join);
    REQUIRE(second.prints("[2] screen"));
    CHECK(holds(refusal(join), "the room is full"));
    signal(SIGTERM);
    CHECK(wait() == 0);
    CHECK(second.wait() == 0);
    CHECK(holds(second.err, "the host has ended the game"));
}

TEST_CASE_FIXTURE(NetplayHost, "a netplay guest that is killed comes back to its phone and its saves") {
    const std::string join = listen("--duration 600s --report report.json") + "--data-dir saves ";
    Program guest;
    guest.write("play.script", "phone 2\nwait 100ms\npress 1\nwait 1s\npress 2\nwait 600s\n");
    guest.start(join + "--script play.script");
    REQUIRE(guest.prints("[2] up 50"));
    guest.signal(SIGKILL);
    guest.wait();
    REQUIRE(prints("Player 2 has left"));

    guest.start(join + "--report report.json --record again.script");
    REQUIRE(guest.prints("on phone 2"));
    signal(SIGTERM);
    CHECK(wait() == 0);
    CHECK(guest.wait() == 0);
    CHECK(guest.report()["phones"] == report()["phones"]);
    CHECK(guest.run(kProbeForNetplay + std::string("--script again.script --report report.json")) == 0);
    CHECK(guest.phone(2)["frames_hash"] == phone(2)["frames_hash"]);
    // They are the saves that it plays alone with: from the start, the key, the end, and this start.
    CHECK(guest.run(kProbeForNetplay + std::string("--data-dir saves --duration 100ms")) == 0);
    CHECK(holds(guest.out, "saves 4\n"));
}

TEST_CASE_FIXTURE(NetplayHost, "a netplay game goes on from a state, and its script counts from there") {
    write("play.script", "wait 100ms\npress 2\nphone 2\npress 3\n");
    REQUIRE(run(kProbeForNetplay + std::string("--phones 2 --duration 1s --save-state game.state")) == 0);
    REQUIRE(run(kProbeForNetplay + std::string("--load-state game.state --script play.script --report report.json")) ==
            0);
    const nlohmann::json alone = report()["phones"];
    start(kProbeForNetplay +
          std::string("--load-state game.state --script play.script --netplay-listen 127.0.0.1:0 --room A"));
    REQUIRE(prints("softkey: Probe: "));
    std::smatch found;
    REQUIRE(std::regex_search(err, found, std::regex("listening on (\\S+)")));
    Program guest;
    guest.write("play.script", read("play.script"));
    CHECK(guest.run(kProbeForNetplay +
                    ("--script play.script --report report.json --netplay " + found[1].str() + "/A")) == 0);
    CHECK(wait() == 0);
    CHECK(guest.report()["phones"] == alone);
}

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(WindowedProgram, "a window joins by an invitation, plays its own phone and outlasts the host") {
        NetplayHost host;
        host.listen("--duration 600s");
        const auto clickAt = [](const std::string& point) {
            return "mousemove_relative -- " + point + " sleep 0.5 click 1 sleep 0.5 ";
        };
        start("run probe.jar --screen 240x320");
        REQUIRE(prints("screen 240x320"));
        // Multiplayer, Join, and the invitation's field.
        inGame("sleep 0.5 " + clickAt("170 -188") + clickAt("-204 210") + clickAt("174 98") + "type 'come to " +
               host.address + "/" + host.code + "'");
        inGame("sleep 0.5 key Return");
        REQUIRE(prints("[2] screen 128x128"));
        inGame("sleep 0.5 key Tab j click 1");
        CHECK(host.prints("[2] lift"));
        CHECK(holds(host.out, "[2] up -3"));
        CHECK(!holds(host.out, "[1] down"));
        host.signal(SIGTERM);
        REQUIRE(prints("The game goes on here alone"));
        inGame("key 1");
        CHECK(prints("[2] saves 4"));
        end();
    }
}

}  // namespace
}  // namespace softkey::contract
