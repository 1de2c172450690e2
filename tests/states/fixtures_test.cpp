// The committed states open whole, and go on as the runs that they were taken from did.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "base/hashes.h"
#include "tests/support/state_fixtures.h"

namespace softkey::testing {
namespace {

using Json = nlohmann::json;

// Names every field of every native object, such as "m3g.Fog.density", and those of the rest by their paths.
void addTags(const Json& node, const std::string& path, std::set<std::string>& tags) {
    tags.insert(path);
    // A text may be written in either of two ways.
    if (!node.is_structured() || node.contains("size")) return;
    for (const auto& [key, child] : node.items()) {
        if (key != "natives") {
            addTags(child, node.is_array() ? path : fmt::format("{}.{}", path, key), tags);
            continue;
        }
        for (size_t index = 0; index < child.size(); ++index) addTags(child[index], node["nativeTypes"][index], tags);
    }
}

std::set<std::string> tagsOf(const host::State& state) {
    std::set<std::string> tags;
    addTags(OpenedState(state).root, "", tags);
    return tags;
}

TEST_CASE("each fixture prints and draws what the unbroken run did") {
    REQUIRE_FALSE(stateFixtures().empty());
    for (const StateFixture& fixture : stateFixtures()) {
        CAPTURE(fixture.stem);
        std::string seen;
        host::Session session({.console = host::Console([&](host::Console::Stream stream, const std::string& line) {
                                   if (stream == host::Console::Stream::Out) seen += line + '\n';
                               })});
        session.loadState(fixture.state, fixture.phones);
        session.runUntil(session.now() + std::chrono::seconds(3));
        for (const auto& phone : session.phones())
            seen += "frames_hash " + formatHash(phone->frames().framesHash) + '\n';
        CHECK(seen == asText(readFile(fixture.stem + ".expected", 1 << 20)));
    }
}

TEST_CASE("the fixtures hold every native type; tests/states/add-fixture adds one for a new type") {
    std::set<std::string> tags;
    for (const StateFixture& fixture : stateFixtures()) tags.merge(tagsOf(fixture.state));
    REQUIRE_FALSE(vm::NativeType::all().empty());
    for (const vm::NativeType* type : vm::NativeType::all()) {
        CHECK_MESSAGE(tags.contains(type->name), "no fixture has a ", std::string(type->name));
        CHECK(std::ranges::count(vm::NativeType::all(), std::string_view(type->name), &vm::NativeType::name) == 1);
    }
}

TEST_CASE("no field of a fixture is passed over, as it would be if its tag had been renamed") {
    for (const StateFixture& fixture : stateFixtures()) {
        CAPTURE(fixture.stem);
        host::Session session{host::SessionSetup()};
        session.loadState(fixture.state, fixture.phones);
        const std::set<std::string> written = tagsOf(session.saveState());
        for (const std::string& tag : tagsOf(fixture.state)) CHECK_MESSAGE(written.contains(tag), tag, " is not read");
    }
}

TEST_CASE("a state that has been loaded is saved with the same bytes") {
    for (const StateFixture& fixture : stateFixtures()) {
        CAPTURE(fixture.stem);
        host::Session session{host::SessionSetup()};
        const auto again = [&](const host::State& state) {
            session.loadState(state, fixture.phones);
            return session.saveState();
        };
        // The first time drops what only a stale register kept alive.
        const host::State first = again(fixture.state);
        const bool isSame = again(first).session == first.session;
        CHECK(isSame);
    }
}

}  // namespace
}  // namespace softkey::testing
