// The same inputs give the same run, whatever was played and undone on the way. The game is samples/gems.

#include <doctest/doctest.h>

#include <filesystem>
#include <functional>

#include "host/core/session/session.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;
using midp::Key;

constexpr Time kStart = 4s;
constexpr Time kEnd = kStart + 2s;
const std::string kSaves = "tests/samples/replay/saves";

struct Outcome {
    std::vector<uint64_t> framesHashes;
    std::vector<Time> clocks;
    std::string output;

    bool operator==(const Outcome&) const = default;
};

class Match {
public:
    explicit Match(Key rivalsKey = Key::Left) : rivalsKey_(rivalsKey), session(setup()) {}

    // Phone 1 takes the first gem, and phone 2 moves aside.
    void step() {
        if (session.now() == kStart || session.now() == kStart + 700ms) {
            session.send(1, Input::ofKey(Key::Up, session.now() == kStart));
            session.send(2, Input::ofKey(rivalsKey_, session.now() == kStart));
        }
        session.step();
    }

    void playUntil(const std::function<bool()>& arrived) {
        while (!arrived()) {
            REQUIRE(session.now() < kEnd);
            step();
        }
    }

    void playUntilInside(const std::string& method) {
        playUntil([&] { return session.phone(1).inspect().dumpThreads().find(method) != std::string::npos; });
    }

    // Plays something else, in which phone 1 takes and saves two gems, and undoes it.
    void takeDetour() {
        const Session::Checkpoint checkpoint = session.checkpoint();
        const Bytes state = goesBackByState ? encodeState(session.saveState()) : Bytes();
        const std::string outputSoFar = output_;
        const auto hold = [&](Key key, Time duration) {
            session.send(1, Input::ofKey(key, true));
            session.runUntil(session.now() + duration);
            session.send(1, Input::ofKey(key, false));
        };
        session.runUntil(session.now() + 200ms);
        session.send(2, Input::ofKey(Key::Down, true));
        // Through the first gem to the far edge, back to the second gem's row, and along it.
        hold(Key::Up, 2s);
        hold(Key::Down, 400ms);
        hold(Key::Right, 1s);
        REQUIRE(printed("[1] score 2"));
        if (goesBackByState) {
            session.loadState(decodeState(state));
        } else {
            session.restore(checkpoint);
        }
        output_ = outputSoFar;
    }

    Outcome finish() {
        playUntil([&] { return session.now() == kEnd; });
        Outcome outcome{.output = output_};
        for (const auto& phone : session.phones()) {
            CHECK(phone->inspect().incidents().exceptionCount == 0);
            CHECK(phone->m3gFrames() > 100);
            outcome.framesHashes.push_back(phone->frames().framesHash);
            outcome.clocks.push_back(phone->inspect().now());
        }
        return outcome;
    }

    bool printed(const std::string& text) const { return output_.find(text) != std::string::npos; }

    bool goesBackByState = false;

private:
    SessionSetup setup() {
        const auto game = openGame("samples/gems.jar");
        SessionSetup made;
        for (const char* folder : {"/1", "/2"}) made.phones.push_back({.game = game, .dataFolder = kSaves + folder});
        made.console = Console([this](Console::Stream /*stream*/, const std::string& line) { output_ += line + "\n"; });
        return made;
    }

    Key rivalsKey_;
    std::string output_;

public:
    Session session;
};

Outcome playFromEmptySaves(const std::function<void(Match&)>& before, Key rivalsKey = Key::Left) {
    std::filesystem::remove_all(kSaves);
    Match match(rivalsKey);
    before(match);
    return match.finish();
}

const Outcome& straightRun() {
    static const Outcome kOutcome = playFromEmptySaves([](Match& /*match*/) {});
    return kOutcome;
}

TEST_CASE("two runs give the same frames") {
    const Outcome& first = straightRun();
    for (const char* line : {"[1] connected", "[2] connected", "[1] score 1"}) {
        CHECK(first.output.find(line) != std::string::npos);
    }
    CHECK(playFromEmptySaves([](Match& /*match*/) {}) == first);
}

TEST_CASE("phone 2's keys change phone 1's picture") {
    const Outcome other = playFromEmptySaves([](Match& /*match*/) {}, Key::Right);
    CHECK(other.framesHashes[0] != straightRun().framesHashes[0]);
}

bool tryBothWaysBack() {
    bool byState = false;
    SUBCASE("by a checkpoint") {
        byState = false;
    }
    SUBCASE("by a state") {
        byState = true;
    }
    return byState;
}

TEST_CASE("a restore inside a static initialiser, inside bindTarget, or mid-game leaves no trace") {
    const Outcome& expected = straightRun();
    CHECK(expected == playFromEmptySaves([byState = tryBothWaysBack()](Match& match) {
              match.goesBackByState = byState;
              match.playUntilInside("Scene.<clinit>");
              match.takeDetour();
              match.playUntilInside("Scene.renderWhileBound");
              match.takeDetour();
              match.playUntil([&] { return match.session.now() == kStart + 200ms; });
              match.takeDetour();
          }));
}

TEST_CASE("after a restore, the next write saves the restored game and not the undone one") {
    const Outcome& expected = straightRun();
    CHECK(expected == playFromEmptySaves([byState = tryBothWaysBack()](Match& match) {
              match.goesBackByState = byState;
              match.playUntil([&] { return match.session.now() == kStart + 500ms; });
              REQUIRE_FALSE(match.printed("[1] score 1"));
              match.takeDetour();
          }));
    Match next;
    next.playUntil([&] { return next.printed("[1] best"); });
    CHECK(next.printed("[1] best 1"));
}

}  // namespace
}  // namespace softkey::host
