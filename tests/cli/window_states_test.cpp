#include <doctest/doctest.h>

#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"
#include "tests/cli/windowed_program.h"

namespace softkey::contract {
namespace {

struct ProgramWithSlots : WindowedProgram {
    std::string slot(const std::string& name) const {
        return "data/softkey/states/" + sha256Hex(asBytes(read("probe.jar"))).substr(0, 12) + "/" + name + ".state";
    }

    // Has the probe add a record, and checks how many it then has.
    void addRecord(int expected) {
        forgetOutput();
        inGame("key 1");
        REQUIRE(prints("up 49"));
        CHECK_MESSAGE(holds(out, "saves " + std::to_string(expected) + "\n"), out);
    }
};

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(ProgramWithSlots, "quick save and load work on the keys that 0.2.0's settings chose") {
        write("config/softkey/settings.toml", "version = 1\n[keyboard]\nrestore = 'Z'\n");
        start("probe.jar");
        REQUIRE(prints("screen"));
        inGame("sleep 0.5 key z");
        REQUIRE(prints("Quick save: there is no state yet"));
        inGame("key F5");
        REQUIRE(prints("Quick save: saved"));
        addRecord(2);
        addRecord(3);
        inGame("key z");
        REQUIRE(prints("Quick save: loaded"));
        CHECK(holds(err, "older than the game's saves"));
        addRecord(2);

        write(slot("quick"), read(slot("quick")).substr(0, 5000));
        inGame("key z");
        REQUIRE(prints("was not loaded: it is damaged"));
        addRecord(3);
        end();
    }

    TEST_CASE_FIXTURE(ProgramWithSlots, "a slot is saved and loaded by keys, and may hold other phones") {
        REQUIRE(run("probe.jar --headless --duration 1s --screen 240x200 --save-state " + slot("quick")) == 0);
        start("probe.jar --phones 2 --report report.json");
        REQUIRE(prints("[2] screen"));
        // The pause menu's States has a row for the quick save, and then a Save button for each empty slot.
        const std::string openStates = "key Escape Down Down Down Return sleep 0.5 ";
        inGame("sleep 0.5 key Tab " + openStates + "key Down Return");
        REQUIRE(prints("Slot 1: saved"));
        inGame("key Escape keydown 4 key F6");
        REQUIRE(prints("Quick save: loaded"));
        inGame("keyup 4 key 2");
        REQUIRE(prints("up 50"));
        end();
        CHECK(report()["phones"].size() == 1);
        CHECK(phone()["screen"] == "240x200");
        CHECK(run("info --json " + slot("1")) == 0);
        CHECK(nlohmann::json::parse(out)["phones"].size() == 2);
    }

    TEST_CASE_FIXTURE(ProgramWithSlots, "after the game's own Exit key the library offers Continue and Start again") {
        start("library probe.jar");
        REQUIRE(prints("screen"));
        inGame("sleep 1");
        addRecord(2);
        inGame("sleep 1.5");
        exitAndClose();
        REQUIRE(prints("goodbye"));
        inLibrary("sleep 1 key Return sleep 0.5 key Return");
        REQUIRE(prints("going on from"));
        inGame("sleep 0.5");
        addRecord(3);
        CHECK_FALSE(holds(out, "greeting"));
        exitAndClose();
        // Start again goes on to ask for the MIDlet.
        inLibrary("sleep 1 key Return sleep 0.5 key Down Return sleep 0.5 key Return");
        CHECK(prints("greeting"));
        end();
    }
}

}  // namespace
}  // namespace softkey::contract
