// Peers that are killed, frozen, slow, out of step or dishonest.

#include "midp/saves/saves_bytes.h"
#include "tests/netplay/rig.h"

namespace softkey::host::netplay::tests {
namespace {

// Ada hosts, and each has two records from before and one from starting.
struct Pair : Rig {
    Pair() {
        playAlone("ada", 1);
        playAlone("bob", 1);
        Options options = kFarAway;
        ada = &host(2, options, folder("ada"));
        options.name = "Bob";
        bob = &join(options, folder("bob"));
        awaitPlay(*bob);
        run(1s);
        REQUIRE(recordsOf("ada") == 3);
        REQUIRE(recordsOf("bob") == 3);
    }

    Pc* ada;
    Pc* bob;
};

TEST_CASE_FIXTURE(Pair, "a killed guest has written only confirmed saves, and finds the phone as it was left") {
    press(*bob, Key::Num1);
    bob->setKey(Key::Fire, true);
    run(1500ms);
    bob->setKey(Key::Num1, true);
    run(50ms);
    REQUIRE(bob->session->phone(2).saves().recordCount() == 5);
    kill(*bob);
    const Time killedAt = ada->session->now();
    run(2s);
    CHECK(recordsOf("bob") == 4);
    CHECK(ada->session->now() == killedAt + 2s);
    CHECK(!ada->session->phone(2).isKeyDown(Key::Fire));

    Pc& again = join(kFarAway, folder("bob"));
    awaitPlay(again);
    press(again, Key::Num1);
    endTogether({ada, &again});
    CHECK(countOf(ada->log, "[2] greeting") == 1);
    CHECK(recordsOf("bob") == 5);
    CHECK(recordsOf("ada") == 3);
}

TEST_CASE_FIXTURE(Pair, "a stranger who takes a free phone starts it again from their own saves") {
    playAlone("cat", 4);
    kill(*bob);
    Pc& cat = join(kFarAway, folder("cat"));
    awaitPlay(cat);
    run(1s);
    endTogether({ada, &cat});
    CHECK(ada->hasSaid("[2] saves 9\n"));
    CHECK(recordsOf("cat") == 9);
    CHECK(recordsOf("bob") == 3);
}

TEST_CASE_FIXTURE(Pair, "the game waits for a frozen guest, then goes on without it, and it comes back by itself") {
    bob->isFrozen = true;
    const Time frozenAt = bob->session->now();
    press(*ada, Key::Num1);
    run(5s);
    CHECK(ada->session->now() <= frozenAt + kMostAhead);
    CHECK(ada->game->describe() == "Waiting for Bob: not answering");
    CHECK_MESSAGE(recordsOf("ada") == 3, "that save is not confirmed");
    run(8s);
    CHECK(ada->session->now() > frozenAt + 3s);
    CHECK(recordsOf("ada") == 4);

    bob->isFrozen = false;
    REQUIRE(runUntil([this] { return bob->game->figures().statesTaken == 2; }));
    press(*bob, Key::Num1);
    endTogether({ada, bob});
    CHECK(bob->hasSaid("rejoined the game"));
    CHECK(recordsOf("bob") == 4);
}

TEST_CASE_FIXTURE(Pair, "a guest that loses the host ends at confirmed time, with the cause") {
    press(*bob, Key::Num1);
    REQUIRE(bob->session->phone(2).saves().recordCount() == 4);
    SUBCASE("killed") {
        kill(*ada);
    }
    SUBCASE("frozen") {
        ada->isFrozen = true;
    }
    REQUIRE(runUntil([this] { return bob->game->hasEnded(); }));
    CHECK(recordsOf("bob") == 3);
    leave(*bob);
    CHECK(bob->game->fault().starts_with("lost the host at 127.0.0.1:"));
    CHECK(bob->hasSaid("[2] destroyed true, saves 4"));
    CHECK(recordsOf("bob") == 4);
    CHECK(recordsOf("ada") == 3);
}

TEST_CASE_FIXTURE(Pair, "when the host leaves, a guest ends at the same moment") {
    ada->game->endAfter(ada->session->now() + 105ms);
    REQUIRE(runUntil([this] { return ada->game->hasEnded(); }));
    const std::vector<uint64_t> hashes = hashesOf(*ada->session);
    leave(*ada);
    REQUIRE(runUntil([this] { return bob->game->hasEnded(); }));
    bob->game->leave();
    CHECK(bob->game->fault().empty());
    CHECK(hashesOf(*bob->session) == hashes);
}

TEST_CASE_FIXTURE(Pair, "a guest that is out of step takes the host's state, and its false save is never written") {
    bob->session->deliver(2, Input::ofKey(Key::Num1, true));
    int64_t mostRecords = 0;
    REQUIRE(runUntil([&] {
        mostRecords = std::max(mostRecords, recordsOf("bob"));
        return bob->game->figures().statesTaken == 2;
    }));
    CHECK(bob->hasSaid("out of step with the host"));
    endTogether({ada, bob});
    CHECK(mostRecords == 3);
    CHECK(recordsOf("bob") == 3);
    CHECK(bob->game->figures().statesTaken == 2);
}

TEST_CASE_FIXTURE(Pair, "a guest that is out of step again and again is turned away, and writes nothing") {
    REQUIRE(runUntil([this] {
        bob->session->deliver(2, Input::ofKey(Key::Num1, true));
        return bob->game->hasEnded();
    }));
    leave(*bob);
    CHECK(bob->game->fault().find("keeps falling out of step") != std::string::npos);
    CHECK(recordsOf("bob") == 3);
}

TEST_CASE_FIXTURE(Pair, "a slow PC is shown as such, and the game goes at its pace") {
    bob->stepCost = 2 * Session::kStep;
    run(8s);
    CHECK(ada->game->describe() == "Waiting for Bob: their PC cannot keep up");
    CHECK(bob->game->describe() == "Your PC cannot keep up");
    CHECK(ada->session->now() - bob->session->now() <= kMostAhead);
    bob->stepCost = 0s;
    run(6s);
    CHECK(ada->game->describe().empty());
    endTogether({ada, bob});
}

TEST_CASE_FIXTURE(Rig, "a bad line is shown as such") {
    Pc& ada = host(2);
    Pc& bob = join({.name = "Bob", .latency = 1500ms});
    awaitPlay(bob);
    run(5s);
    CHECK(runUntil([&] { return ada.game->describe() == "Waiting for Bob: their connection is bad"; }));
    CHECK(runUntil([&] { return bob.game->describe() == "Waiting: your connection is bad"; }));
    press(bob, Key::Fire);
    endTogether({&ada, &bob});
}

TEST_CASE_FIXTURE(Pair, "a guest that the host removes stays out") {
    ada->host().remove(1);
    run(5s);
    CHECK(bob->game->fault() == "the host has removed you from the game");
    CHECK(ada->game->roster().find(1)->trouble == Trouble::Absent);
}

TEST_CASE_FIXTURE(Rig, "a caller that breaks a rule is dropped with the cause, and the game goes on") {
    Hello otherRelease = hello();
    otherRelease.release = "9.9\x1B[2J";
    const Input fire = Input::ofKey(Key::Fire, true);
    const std::vector<Message> joining{hello(), OfferedSaves{}};
    const auto after = [&joining](const Message& message) {
        return std::vector<Message>{joining[0], joining[1], message};
    };
    const std::pair<std::vector<Message>, std::string> cases[] = {
        {{otherRelease}, "another release of Softkey, 9.9"},
        {{Tick{}}, "a message out of place"},
        {{hello(), OfferedSaves{{1, 2, 3}}}, "its saves make no sense"},
        {after(WholeState{}), "a message out of place"},
        {after(Move{0, 0, 0s, fire}), "another's move"},
        {after(Move{0, 1, 0s, fire}), "a time that is not open"},
        {after(Move{0, 1, 1h, fire}), "a time that is not open"},
        {after(Progress{.movesSeen = 99}), "made up its progress"},
        {after(OfferedSaves{Bytes(Connection::kLargestUsual)}), "a message of a wrong size"},
        {joining, "holds the game up"},
    };
    Pc& ada = host(2, {.players = 1});
    awaitPlay(ada);
    for (const auto& each : cases) {
        ada.log.clear();
        Connection line = call();
        const auto talk = [&] {
            line.read(wall);
            while (line.next(wall, Connection::kLargestState)) continue;
            line.flush(wall);
        };
        for (const Message& message : each.first) {
            line.send(message, wall);
            for (int round = 0; round < 5; ++round, run(kRound)) talk();
        }
        CAPTURE(each.second);
        CHECK(runUntil([&] { return talk(), ada.hasSaid(each.second); }, 70s));
        CHECK(!ada.hasSaid("\x1B"));
        const Time before = ada.session->now();
        run(1s);
        CHECK(ada.session->now() >= before + 1s);
    }
}

}  // namespace
}  // namespace softkey::host::netplay::tests
