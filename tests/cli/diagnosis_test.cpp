#include <doctest/doctest.h>

#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

struct WantingGame : Program {
    std::string diagnosisOf(const std::string& reaction, const std::string& script = "wait 20s") {
        write("probe.jad", "MIDlet-Name: Probe\nMIDlet-Jar-URL: probe.jar\nMIDlet-1: Wanting, , probe.Wanting\n");
        play(script, "--property Reaction=" + reaction);
        return phone()["diagnosis"];
    }

    static std::string manyPresses() {
        std::string script = "wait 3s\n";
        for (int press = 0; press < 12; ++press) script += "press FIRE\nwait 1s\n";
        return script;
    }
};

TEST_CASE_FIXTURE(WantingGame, "the attribute that a game stops for is named, and no earlier one") {
    const std::string named = "after asking for the absent JAD attribute Level;";
    for (const std::string reaction : {"crash", "exit", "throw-in-callback"}) {
        CAPTURE(reaction);
        CHECK(holds(diagnosisOf(reaction), named));
        CHECK(holds(err, named));
    }
    CHECK(holds(diagnosisOf("freeze", manyPresses()), named));
    CHECK(phone()["absent_attributes"] == nlohmann::json{"Optional", "Level"});
}

TEST_CASE_FIXTURE(WantingGame, "a game that plays on, or that may be waiting for a key, gets no diagnosis") {
    CHECK(diagnosisOf("play", manyPresses()).empty());
    CHECK(diagnosisOf("read-options", manyPresses()).empty());
    CHECK(diagnosisOf("freeze").empty());
    CHECK_FALSE(holds(err, "Level"));
}

TEST_CASE_FIXTURE(WantingGame, "the API that a game stops for is named") {
    CHECK(diagnosisOf("use-svg") == "it needs Scalable 2D Graphics (JSR-226), which Softkey lacks");
    CHECK(phone()["missing_apis"] == nlohmann::json{"Scalable 2D Graphics (JSR-226)"});
}

}  // namespace
}  // namespace softkey::contract
