#include <doctest/doctest.h>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "host/core/session/session.h"
#include "host/core/settings/cheats.h"
#include "vm/value_path.h"
#include "vm/value_search.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;
using Test = vm::ValueSearch::Test;
using Paths = std::vector<std::string>;

constexpr const char* kCoins = "@counting/Counting.players.elementData[0].coins";

// It plays a round every 100 ms or a little more, and makes enough garbage for a collection in every third.
struct Counting {
    Counting() { session.runUntil(50ms); }

    vm::Reflection look() { return session.phone(1).inspect().reflect(); }
    std::string at(const std::string& path) {
        const std::optional<vm::Variable> variable = vm::findValue(look(), path);
        return variable ? variable->read().text() : "nothing";
    }
    void playTo(int round) {
        while (at("@counting/Counting.round") != std::to_string(round) && session.now() < 10s) session.step();
    }
    Paths narrow(Test test, double wanted = 0) {
        search.narrow(look(), test, wanted);
        Paths paths;
        for (const vm::ValueSearch::Match& match : search.matches(look(), 20)) paths.push_back(match.path);
        return paths;
    }

    Session session{{.phones = {{openGame(COUNTING_JAR)}}, .console = Console()}};
    vm::ValueSearch search;
};

TEST_CASE_FIXTURE(Counting, "a search follows an object that has left the path by which it was found") {
    playTo(1);
    CHECK(narrow(Test::Equals, 39) == Paths{"counting/Counting.newcomer.coins"});
    playTo(10);
    CHECK(narrow(Test::Equals, 30) == Paths{kCoins});
    CHECK(narrow(Test::Unchanged) == Paths{kCoins});
    playTo(11);
    CHECK(narrow(Test::Increased).empty());
}

TEST_CASE_FIXTURE(Counting, "a search for an unknown number holds across a restore") {
    playTo(3);
    const Session::Checkpoint third = session.checkpoint();
    narrow(Test::Any);
    CHECK(search.count() > 5);
    playTo(8);
    CHECK(narrow(Test::Decreased) == Paths{kCoins});
    session.restore(third);
    CHECK(narrow(Test::Increased) == Paths{kCoins});
    CHECK(narrow(Test::Changed).empty());
}

TEST_CASE_FIXTURE(Counting, "a path leads only to the game's own numbers") {
    playTo(1);
    CHECK(at("counting/Counting.lives") == "3");
    CHECK(at("counting/Counting.%6Cives") == "3");
    CHECK(at("@counting/Counting.scores[2]") == "30");
    CHECK(at(std::string(kCoins) + "~2") == "0.25");
    for (const char* path :
         {"@counting/Counting.scores[3]", "@counting/Counting.scores", "@counting/Counting.round.x",
          "@counting/Counting.players.elementCount", "@counting/Counting.players.elementData[1].coins",
          "counting/Counting.round", "counting/Counting.lives~2", "java/lang/Thread.unnamedCount"}) {
        CAPTURE(path);
        CHECK(vm::isValuePath(path));
        CHECK(at(path) == "nothing");
    }
    for (const char* path : {"", "a", "a.", "a[0]", "a.b[", "a.b[-1]", "a.b~0", "a.b c", "a.%", "a.b[99999999999]"}) {
        CAPTURE(path);
        CHECK(!vm::isValuePath(path));
    }
}

TEST_CASE_FIXTURE(Counting, "a restore takes back a freeze") {
    playTo(1);
    const Session::Checkpoint first = session.checkpoint();
    session.send(1, Input::ofCheat(Input::Kind::Freeze, kCoins, "500"));
    playTo(4);
    CHECK(at(kCoins) == "500");
    session.restore(first);
    playTo(4);
    CHECK(at(kCoins) == "36");
}

TEST_CASE("a number becomes the nearest that its type can hold") {
    const auto as = [](char type, const char* text) {
        const std::optional<vm::Value> value = vm::Value::parse(type, text);
        return value ? value->text() : "nothing";
    };
    CHECK(as('B', "200") == "127");
    CHECK(as('C', "-1") == "0");
    CHECK(as('I', "2.6") == "3");
    CHECK(as('I', "1e30") == "2147483647");
    CHECK(as('J', "9007199254740993") == "9007199254740993");
    CHECK(as('F', "0.1") == "0.1");
    CHECK(as('Z', "true") == "true");
    CHECK(as('D', "nan") == "nothing");
    CHECK(as('L', "8") == "nothing");
}

TEST_CASE("cheats of version 1 open, and a file that cannot be read is left alone") {
    const std::vector<Cheat> cheats = loadCheats(FIXTURE_FOLDER "/cheats-1/cheats.toml");
    CHECK(cheats == std::vector<Cheat>{{"Lives", "counting/Counting.lives", "9", true},
                                       {"Деньги", std::string(kCoins) + "~2", "1.5", false}});
    const ScratchFolder folder;
    const std::string path = folder.path() + "/cheats.toml";
    std::vector<Cheat> many(12);
    for (size_t index = 0; index < many.size(); ++index)
        many[index] = {"007", "a.b[" + std::to_string(index) + "]", "true"};
    saveCheats(path, many);
    CHECK(loadCheats(path) == many);

    const std::pair<const char*, const char*> faults[] = {
        {"version = 2", "from a later Softkey"},
        {"[cheat-1]\npath = 'a b'", ":2: cheat-1.path: \"a b\" is not a path"},
        {"[cheat-1]\npath = 'a.b'", "needs a path and a value"}};
    for (const auto& fault : faults) {
        writeFile(path, fault.first);
        CHECK_THROWS_WITH(saveCheats(path, cheats), doctest::Contains(fault.second));
        CHECK(asText(readFile(path, 100)) == fault.first);
    }
}

}  // namespace
}  // namespace softkey::host
