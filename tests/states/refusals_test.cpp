// States that are damaged or forged are refused with the cause, and the running game goes on.

#include <doctest/doctest.h>

#include <cstring>

#include "tests/support/state_fixtures.h"

namespace softkey::testing {
namespace {

using namespace std::chrono_literals;

host::SessionSetup gemsOnOnePhone() {
    static const auto kGame = host::openGame("samples/gems.jar");
    return {.phones = {{kGame}}, .console = host::Console()};
}

const host::State& stateOfGems() {
    static const host::State kState = [] {
        host::Session session(gemsOnOnePhone());
        session.runUntil(500ms);
        return session.saveState();
    }();
    return kState;
}

template <class Action>
std::string refusalOf(const Action& action) {
    try {
        action();
    } catch (const StateError& error) {
        return error.what();
    }
    return "it was accepted";
}

struct Forgery : OpenedState {
    Forgery() : OpenedState(stateOfGems()) {}

    nlohmann::json& phone() { return root["phones"][0]; }
    nlohmann::json& machine() { return phone()["machine"]; }
    // The first frame of a thread that the game started. Its first local is the Thread.
    nlohmann::json& firstFrame() {
        for (nlohmann::json& thread : machine()["threads"]) {
            if (thread["entry"] == 0 && !thread["frames"].empty()) return thread["frames"][0];
        }
        throw std::logic_error("the game has started no thread");
    }
    void setFirstWord(const nlohmann::json& piece, uint32_t word) {
        std::memcpy(bulkOf(piece).data(), &word, sizeof word);
    }

    void expectRefusal(const std::string& cause) {
        host::Session session(gemsOnOnePhone());
        session.runUntil(100ms);
        const std::string refusal = refusalOf([&] { session.loadState(closed()); });
        CHECK_MESSAGE(refusal.find(cause) != std::string::npos, refusal);
        session.runUntil(stateOfGems().summary.time);
        const bool wentOnUnharmed = session.saveState().session == stateOfGems().session;
        CHECK(wentOnUnharmed);
    }
};

TEST_CASE("no flipped bit and no cut goes unnoticed, however the state is packed") {
    for (const host::StatePacking packing : {host::StatePacking::Compressed, host::StatePacking::Plain}) {
        Bytes file = host::encodeState(stateOfGems(), packing);
        constexpr size_t kMagicBytes = 16;
        // The steps grow, so that the header is covered closely.
        for (size_t at = kMagicBytes; at < file.size(); at += 1 + at / 8) {
            CAPTURE(at);
            file[at] ^= 1 << at % 8;
            CHECK(refusalOf([&] { host::decodeState(file); }).starts_with("it is damaged: "));
            file[at] ^= 1 << at % 8;
            CHECK(refusalOf([&] {
                      host::decodeState(ByteView(file).first(at));
                  }).starts_with("it is damaged: it is cut short"));
        }
        file.resize(file.size() + 1000);
        const bool isWhole = host::decodeState(file).session == stateOfGems().session;
        CHECK(isWhole);
    }
}

TEST_CASE("releases are compared by number") {
    host::State state = stateOfGems();
    state.summary.release = "0.100.0";
    CHECK(refusalOf([&] { host::decodeState(host::encodeState(state)); }).starts_with("it is from a later release"));
    state.summary.release = "0.1.9";
    CHECK(host::decodeState(host::encodeState(state)).summary.release == "0.1.9");
}

TEST_CASE_FIXTURE(Forgery, "a forged state is refused") {
    SUBCASE("a number where the code expects an object") {
        std::string kinds = firstFrame()["kinds"];
        firstFrame()["kinds"] = kinds.replace(0, 1, "n");
        expectRefusal("frames[0]: it does not fit the code at that place");
    }
    SUBCASE("a receiver of another class") {
        setFirstWord(firstFrame()["values"], machine()["classStates"][0]["mirror"]);
        expectRefusal("frames[0]: it does not fit the code at that place");
    }
    SUBCASE("an offset inside an instruction") {
        firstFrame()["offset"] = firstFrame()["offset"].get<int>() + 1;
        expectRefusal("frames[0]: it does not fit the code at that place");
    }
    SUBCASE("an object that is not there") {
        setFirstWord(machine()["internedStrings"], 1 << 30);
        expectRefusal("it names an object that is not there");
    }
    SUBCASE("an array that is longer than its elements") {
        setFirstWord(machine()["objects"]["lengths"], 1 << 20);
        expectRefusal("the objects need more than there is");
    }
    SUBCASE("a class that the JAR lacks") {
        machine()["classes"].back()["name"] = "Absent";
        expectRefusal("there is no such class");
    }
    SUBCASE("a radio that reaches outside") {
        root["radio"]["kind"] = "lan";
        expectRefusal("radio: it reaches outside");
    }
    SUBCASE("a clock that would take years to catch up") {
        root["now"] = Time(24h * 1000).count();
        expectRefusal("its clock is behind");
    }
}

TEST_CASE_FIXTURE(Forgery, "a state chooses how the phone runs, but not what it may reach") {
    phone()["settings"] = nlohmann::json::parse(
        R"([["allow-network", "true"], ["properties.MIDlet-Name", "Another"], ["cpu-speed", "2"]])");
    host::Session session(gemsOnOnePhone());
    session.loadState(closed());
    const host::PhoneSetup& setup = session.phone(1).setup();
    CHECK(setup.settings.get("cpu-speed") == "2");
    CHECK_FALSE(setup.settings.allowsNetwork());
    CHECK(setup.savesKey().claimed.name == setup.game->suite.name());
}

TEST_CASE("a checkpoint from before a state was loaded is refused") {
    host::Session session(gemsOnOnePhone());
    const host::Session::Checkpoint checkpoint = session.checkpoint();
    session.loadState(stateOfGems());
    CHECK_THROWS_WITH(session.restore(checkpoint), "time cannot go back to before a state was loaded");
}

}  // namespace
}  // namespace softkey::testing
