#include "host/core/script/script.h"

#include <doctest/doctest.h>

#include <ostream>

#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

// The inputs that a script gives, written out again with plain waits.
std::string flattened(const std::string& text) {
    std::vector<TimedInput> inputs;
    Time now(0);
    for (const ScriptStep& step : parseScript(text, "s").steps) {
        if (step.kind == ScriptStep::Kind::Wait) now += step.duration;
        if (step.kind == ScriptStep::Kind::Send) inputs.push_back({now, step.phone, step.input});
    }
    return writeInputs(inputs, now);
}

TEST_CASE("commands take the times that the contract gives them") {
    CHECK(flattened("press FIRE") == "down FIRE\nwait 100ms\nup FIRE\nwait 100ms\n");
    CHECK(flattened("hold 5 2s\ndown STAR\nphone 2\nup POUND") ==
          "down 5\nwait 2s\nup 5\ndown STAR\nphone 2\nup POUND\n");
    CHECK(flattened("tap 3 4") == "pointer down 3 4\nwait 100ms\npointer up 3 4\nwait 100ms\n");
    CHECK(flattened("type \"я#\"") == "paste \"я\"\nwait 100ms\npaste \"#\"\nwait 100ms\n");
}

TEST_CASE("what is written reads back the same") {
    const std::string text =
        "hide\nshow\nwait 1005ms\nphone 3\nrange out\nrange in\npointer move 1 2\npaste \"a\\\"\\\\\\n b\"\n";
    CHECK(flattened(text) == text);
    CHECK(parseScript(R"(paste "a\"\\\n")", "s").steps[0].input.text == "a\"\\\n");
}

TEST_CASE("a script reads the same however it was typed") {
    CHECK(flattened("\xEF\xBB\xBF# note\r\n\r\n  WAIT\t1.5 s  # why\r\nDown soft1 \r\npaste “a b”") ==
          "wait 1500ms\ndown SOFT1\npaste \"a b\"\n");
}

TEST_CASE("paths are relative to the script, and expectations have defaults") {
    const Script script =
        parseScript("expect-screen \"a b.png\" 2.5%\nscreenshot /x.png\nexpect-log \"x\"", "in/here/s");
    CHECK(script.steps[0].text == "in/here/a b.png");
    CHECK(script.steps[0].percent == 2.5);
    CHECK(script.steps[1].text == "/x.png");
    CHECK(script.steps[2].duration == 10s);
}

TEST_CASE("a faulty line is named, with its cause") {
    const std::pair<const char*, const char*> faults[] = {
        {"wait 1s\n\nwiat 2s", "s:3: there is no command \"wiat\"; did you mean wait?"},
        {"wait 5", "s:1: \"5\" is not a duration such as 500ms, 20s or 2m (up to 1000h)"},
        {"hold FIRE", "s:1: write it as: hold KEY DURATION"},
        {"press #", "s:1: write it as: press KEY (the # key is POUND)"},
        {"range far", "s:1: write it as: range in|out"},
        {"type \"abc", "s:1: a closing quote is missing"},
        {"phone 9", "s:1: \"9\" is not a whole number from 1 to 8"},
        {"restore a\ncheckpoint a", "s:1: no earlier line has: checkpoint a"},
        {"recording 3 t 2009-11-25", "s:1: this recording is of version 3, from a later Softkey"},
        {"recording 1 t 2009-11-25\ngame h 1\nsaves ../x AA==", "s:3: saves must lie inside the phone's folder"},
        {"game h 1", "s:1: game belongs in the head of a recording"},
    };
    for (const auto& fault : faults) CHECK_THROWS_WITH_AS(parseScript(fault.first, "s"), fault.second, UsageError);
    CHECK_THROWS_WITH(parseScript("wait 1s\nphone 2", "s").checkPhones(1), "s:2: there is no phone 2; try --phones 2");
}

TEST_CASE("a script cannot be made to take memory without limit") {
    const auto repeated = [](const std::string& text, int times) {
        std::string all;
        while (times-- > 0) all += text;
        return all;
    };
    CHECK_THROWS_WITH(parseScript(repeated("a ", 1001), "s"), "s:1: the line has too many words");
    CHECK_THROWS_WITH(parseScript(std::string(4'000'001, '\r'), "s"), "s: it has over 4000000 lines");
    CHECK_THROWS_WITH(parseScript("type " + std::string(2'000'001, 'a'), "s"), "s:1: it has over 4000000 steps");
    CHECK_THROWS_WITH(parseScript("recording 1 t 2009-11-25\n" + repeated("game h 1\n", 9), "s"),
                      "s:10: there can be 8 phones at most");
}

TEST_CASE("the first line of options is found, even after a byte order mark") {
    CHECK(parseScript("\xEF\xBB\xBF# options: --phones 2\r\n# options: --phones 3", "s").options == " --phones 2");
}

TEST_CASE("a recording of version 1 opens, and cannot allow the network") {
    const std::string head =
        "recording 1 0.1.0-20ns-0123 2009-11-25T12:00:00.250\nradio virtual 150ms 20ms 9600\ngame abc 2\n"
        "setting \"screen\" \"128x160\"\nsaves \"record-stores\" \"AAEC\"\n";
    const RecordedStart start = parseScript(head + "setting allow-network true", "s").start.value_or(RecordedStart());
    REQUIRE(start.phones.size() == 1);
    CHECK(start.date == 1'259'150'400'250);
    CHECK(start.jitter == 20ms);
    CHECK(start.phones[0].saves.at("record-stores") == Bytes{0, 1, 2});
    CHECK(writeRecordedStart(start) == "recording 2" + head.substr(head.find(" 0.1.0")));
}

}  // namespace
}  // namespace softkey::host
