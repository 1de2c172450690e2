#include <doctest/doctest.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

TEST_CASE_FIXTURE(Program, "headless starts MIDlet 1 at a fixed date, keeps nothing, and ends at 60 s") {
    for (int round = 0; round < 2; ++round) {
        CHECK(run("probe.jar --headless --report report.json") == 0);
        CHECK(out.starts_with("saves 1\ngreeting from the manifest\ndate 1259150400\n"));
        CHECK(out.ends_with("screen 240x320\ndestroyed true, saves 2\n"));
    }
    CHECK(access(path("data").c_str(), F_OK) != 0);
    CHECK(report()["version"] == 1);
    CHECK(report()["expectations"] == nlohmann::json::array());
    const nlohmann::json first = phone();
    CHECK(first["status"] == "running");
    CHECK(first["time_ms"] == 60'000);
    // The probe sleeps 50 ms between frames.
    CHECK(first["frames"] > 1100);
    CHECK(first["frames"] < 1210);
    CHECK(first["m3g_frames"] == 0);
    CHECK(first["exceptions"] == nlohmann::json::array());
    CHECK(first["missing"] == nlohmann::json::array());
    CHECK(first["bluetooth"] == nlohmann::json{{"connections", 0}, {"bytes_sent", 0}, {"bytes_received", 0}});
}

TEST_CASE_FIXTURE(Program, "a run ends at the exit, or else the duration, or else the script's end") {
    CHECK(play("wait 1s\npress 5\nhold 2 2s\ntap 1 1") == 0);
    CHECK(phone()["time_ms"] == 3400);
    CHECK(play("wait 1s", "--duration 90s") == 0);
    CHECK(phone()["time_ms"] == 90'000);
    CHECK(play("wait 1s\npress SOFT2\nexpect-log \"goodbye\"\nwait 1h") == 0);
    CHECK(phone()["status"] == "exited");
    CHECK(phone()["time_ms"] < 1200);
    CHECK_FALSE(holds(out, "destroyed"));
}

TEST_CASE_FIXTURE(Program, "options reach the game") {
    CHECK(play("wait 1s\npress UP\ntap 12 34",
               "--device siemens --date 2001-09-09T01:46:40 --property 'Greeting=a=b c'") == 0);
    CHECK(holds(out, "greeting a=b c\ndate 1000000000\nplatform SIE-"));
    CHECK(holds(out, "nokia false probe false\nscreen 132x176\ndown -59\nup -59\ntouch 12,34\nlift 12,34\n"));
    CHECK(play("wait 1s", "--screen 100x50 --render-scale 3 --screenshot new/folder/end.png") == 0);
    CHECK(holds(out, "nokia true probe false\nscreen 100x50"));
    CHECK(picture("new/folder/end.png").bounds() == Rect{0, 0, 300, 150});
}

TEST_CASE_FIXTURE(Program, "settings beside the JAR yield to a named file, and that to options") {
    write("probe.toml", "screen = '128x160'\n[properties]\nGreeting = 'beside'\n[quirks]\npause-when-hidden = true\n");
    write("named.toml", "device = 'motorola'\nscreen = '176x208'\n[keys]\nSOFT1 = 77\n");
    CHECK(play("wait 1s\nhide\nexpect-log \"paused\"\nshow\nexpect-log \"resumed\"") == 0);
    CHECK(holds(out, "screen 128x160"));
    CHECK(play("wait 1s\npress SOFT1\npress FIRE", "--settings named.toml --screen 96x65") == 0);
    CHECK(holds(out, "greeting beside"));
    CHECK(holds(out, "screen 96x65\ndown 77\nup 77\ndown -20"));
}

TEST_CASE_FIXTURE(Program, "several phones have their own output, identity, saves and place in the picture") {
    const std::string script = "wait 1s\nphone 2\npress 1\ndown FIRE\nwait 200ms";
    CHECK(play(script, "--phones 2 --data-dir saves --screenshot both.png") == 0);
    CHECK(holds(out, "[2] down -5\n"));
    CHECK_FALSE(holds(out, "[1] down"));
    CHECK(holds(out, "[1] imei 35209900176101"));
    CHECK(holds(out, "[2] imei 35209900176102"));
    const Bitmap both = picture("both.png");
    REQUIRE(both.bounds() == Rect{0, 0, 480, 320});
    CHECK(both.at(239, 319) == 0xFF0000FF);
    CHECK(both.at(240, 319) == 0xFFFF0000);
    CHECK(both.at(0, 0) != both.at(240, 0));
    CHECK(access(path("saves/phone-2").c_str(), F_OK) == 0);
    CHECK(run("run probe.jar probe.jad --headless --duration 1s --data-dir saves") == 0);
    CHECK(holds(out, "[1] saves 3\n"));
    CHECK(holds(out, "[2] saves 4\n"));
    CHECK(play("wait 1s", "--data-dir saves --property MIDlet-Name=Sequel") == 0);
    CHECK(out.starts_with("saves 1\n"));
    CHECK(play("wait 1s", "--phones 2 --midlet 1,2 --property Fault=throw-in-start") == 1);
    CHECK(phone(1)["status"] == "running");
    CHECK(phone(2)["status"] == "crashed");
}

TEST_CASE_FIXTURE(Program, "expectations pass, fail or are never reached") {
    write("in/blue.script",
          "wait 1s\nscreenshot blue.png\nexpect-screen blue.png\nwait 1s\nexpect-screen blue.png 0.32");
    CHECK(run("run probe.jar --headless --script in/blue.script") == 0);
    CHECK(play("expect-log \"greeting\"\nexpect-log \"saves 1\" 1s\nwait 1s\nexpect-screen in/blue.png 0.31\n"
               "expect-screen none.png 100\nexpect-log \"date\"\nwait 1h\nexpect-log \"screen\"",
               "--duration 5s") == 1);
    std::string outcomes;
    const nlohmann::json expectations = report()["expectations"];
    for (const auto& each : expectations)
        outcomes += each["line"].dump() + " " + each["status"].get<std::string>() + ";";
    CHECK(outcomes == "1 passed;2 failed;4 failed;5 failed;6 passed;8 not-reached;");
    CHECK(holds(err, "play.script:8: expect-log \"screen\": never reached"));
    CHECK(play("expect-log \"never\"") == 1);
    CHECK(phone()["time_ms"] == 10'000);
    CHECK(play("wait 1s\nhold FIRE 1s\nexpect-screen in/blue.png", "--update-screens") == 0);
    CHECK(picture("in/blue.png").at(5, 5) == 0xFFFF0000);
}

TEST_CASE_FIXTURE(Program, "a game has crashed if it could not start, or if nothing is left running") {
    const std::pair<std::string, bool> faults[] = {
        {"constructor", true}, {"start", true}, {"thread", true}, {"paint", false}, {"destroy", false}};
    for (const auto& fault : faults) {
        CAPTURE(fault.first);
        CHECK(play("wait 2s", "--midlet 2 --property Fault=throw-in-" + fault.first) == (fault.second ? 1 : 0));
        CHECK(phone()["status"] == (fault.second ? "crashed" : "running"));
        const nlohmann::json thrown = phone()["exceptions"].at(0);
        CHECK(thrown["class"] == "java.lang.IllegalStateException");
        CHECK(thrown["message"] == fault.first);
        CHECK(holds(thrown["stack"].at(0), "probe.Faulty.failAt"));
    }
    CHECK(play("wait 2s", "--midlet 2 --property Fault=missing-api") == 1);
    CHECK(phone()["missing"] == nlohmann::json{"javax.microedition.sip.SipAddress"});
    CHECK(holds(err, "SIP"));
}

TEST_CASE_FIXTURE(Program, "a game that never returns is still ended, and a thread dump shows where it is") {
    for (const std::string place : {"constructor", "start", "paint"}) {
        CAPTURE(place);
        CHECK(play("wait 1s", "--midlet 2 --dump-threads --property Fault=spin-in-" + place) == 0);
        CHECK(out == "destroyed\n");
        CHECK(holds(err, "probe.Faulty.failAt"));
    }
    CHECK(play("wait 1s", "--midlet 2 --property Fault=spin-in-destroy") == 0);
    CHECK(holds(err, "destroyApp did not return"));
}

TEST_CASE_FIXTURE(Program, "SIGQUIT dumps the threads, and SIGTERM ends in order") {
    start("run probe.jar --headless --duration 1h --speed 1 --report report.json --screenshot end.png");
    REQUIRE(prints("screen 240x320"));
    signal(SIGQUIT);
    REQUIRE(prints("threads at"));
    signal(SIGTERM);
    CHECK(wait() == 0);
    CHECK(holds(out, "destroyed true"));
    CHECK(phone()["status"] == "running");
    CHECK(picture("end.png").width == 240);
}

TEST_CASE_FIXTURE(Program, "tracing shows only the categories asked for, and does not change the run") {
    CHECK(play("wait 1s") == 0);
    const nlohmann::json untraced = phone();
    CHECK(play("wait 1s", "--trace classes,exceptions") == 0);
    CHECK(holds(err, " classes: "));
    CHECK(holds(err, "ClassNotFoundException"));
    CHECK_FALSE(holds(err, " rms: "));
    CHECK(play("wait 1s", "--trace all") == 0);
    CHECK(holds(err, " rms: "));
    CHECK(phone() == untraced);
}

TEST_CASE_FIXTURE(Program, "what cannot be done gets status 2 and one line with the cause") {
    write("cut.jar", read("probe.jar").substr(0, 500));
    write("bad.script", "wait 1s\npress ENTER");
    write("bad.toml", "\nscreen = 5");
    environment = "DISPLAY= WAYLAND_DISPLAY= PATH=/nonexistent";
    const std::pair<std::string, std::string> refusals[] = {
        {"none.jar", "none.jar: cannot read it"},
        {"info cut.jar", "cut.jar: the JAR is truncated"},
        {"run bad.script --headless", "not a JAR or a JAD"},
        {"run", "GAME is required"},
        {"inof probe.jar", "did you mean info?"},
        {"probe.jar", "add --headless"},
        {"probe.jar --hedless", "did you mean --headless?"},
        {"probe.jar --headless --duration", "--duration"},
        {"probe.jar --headless --duration soon", "--duration: \"soon\" is not a duration"},
        {"probe.jar --headless --screen 9x9", "--screen"},
        {"probe.jar --headless --device palm", "nokia-s40"},
        {"probe.jar --headless --phones 9", "from 1 to 8"},
        {"probe.jar --headless --midlet 4", "there is no MIDlet 4; it has 3"},
        {"probe.jar --headless --midlet 1,2", "2 MIDlets for 1 phone"},
        {"probe.jar --headless --property Key", "KEY=VALUE"},
        {"probe.jar --headless --bluetooth wifi", "wifi"},
        {"probe.jar --headless --script bad.script", "bad.script:2: there is no key \"ENTER\""},
        {"probe.jar --headless --settings bad.toml", "bad.toml:2: screen"},
        {"probe.jar --headless --report probe.jar/report.json", "cannot write it"},
        {"probe.jar --headless --video out.mp4", "ffmpeg"},
    };
    for (const auto& refusal : refusals) {
        CAPTURE(refusal.first);
        CHECK(run(refusal.first) == 2);
        CAPTURE(err);
        CHECK(holds(err, refusal.second));
        CHECK(std::ranges::count(err, '\n') == 1);
        CHECK(out.empty());
    }
}

TEST_CASE_FIXTURE(Program, "info describes a suite, as text and as JSON") {
    CHECK(run("info probe.jad") == 0);
    CHECK(holds(out, "Faulty (probe.Faulty)"));
    CHECK(holds(out, "SIP (JSR-180), which Softkey lacks"));
    CHECK(run("info --json probe.jar") == 0);
    const nlohmann::json info = nlohmann::json::parse(out);
    REQUIRE(std::system(("sha256sum '" + path("probe.jar") + "' >'" + path("sum") + "'").c_str()) == 0);
    CHECK(info["sha256"] == read("sum").substr(0, 64));
    CHECK(info["attributes"]["Greeting"] == "from the manifest");
    CHECK(info["midlets"][2]["class"] == "probe.Moments");
    CHECK(info["handset"]["screen"] == "240x320");
    for (const auto& api : info["apis"]) {
        CHECK(api["supported"] == (api["name"] != "SIP (JSR-180)" && api["name"] != "Scalable 2D Graphics (JSR-226)"));
    }
    CHECK(run("run --help") == 0);
    CHECK(holds(out, "Examples:"));
}

}  // namespace
}  // namespace softkey::contract
