// Games in which nothing goes wrong.

#include <random>

#include "tests/netplay/rig.h"

namespace softkey::host::netplay::tests {
namespace {

TEST_CASE_FIXTURE(Rig, "late keys give every PC the run of one PC, at full speed, and each line once") {
    std::vector<Pc*> pcs{&host(3, kFarAway), &join(kFarAway), &join(kFarAway)};
    Options watching = kFarAway;
    watching.spectates = true;
    pcs.push_back(&join(watching));
    awaitPlay(*pcs[2]);
    std::multimap<Time, std::pair<int, Input>> given;
    std::minstd_rand random(1);
    const Time began = pcs[0]->session->now();
    for (int turn = 0; turn < 100; ++turn) {
        const Pc& pc = *pcs[random() % 3];
        const Input input = Input::ofKey(random() % 2 ? Key::Fire : Key::Num1, random() % 2);
        given.insert({pc.session->now(), {pc.game->ownPhone(), input}});
        pc.session->send(pc.game->ownPhone(), input);
        run(50ms);
    }
    CHECK(pcs[0]->session->now() - began == 5s);
    CHECK(std::chrono::abs(pcs[1]->session->now() - pcs[0]->session->now()) <= 30ms);
    CHECK(pcs[0]->game->roster().members[1].pingMillis >= 200);
    CHECK(pcs[0]->game->roster().members[1].pingMillis <= 260);
    endTogether(pcs);

    std::string printed;
    Session alone(
        {std::vector(3, phoneSetup()), {}, kFixedDate, Console([&printed](Console::Stream, const std::string& line) {
             printed += line + '\n';
         })});
    for (const auto& [time, move] : given) {
        alone.runUntil(time);
        alone.send(move.first, move.second);
    }
    alone.runUntil(pcs[0]->session->now());
    CHECK(hashesOf(alone) == hashesOf(*pcs[0]->session));
    for (const Pc* pc : pcs) {
        CHECK(pc->game->figures().timeline.rollbacks > 10);
        CHECK(pc->game->figures().statesTaken == (pc == pcs[0] ? 0 : 1));
        CHECK(pc->log.ends_with(printed));
    }
}

TEST_CASE_FIXTURE(Rig, "a player's own key reaches the phone with the next step, and nobody else's phone") {
    host(2, kFarAway);
    const Pc& guest = join(kFarAway);
    awaitPlay(guest);
    guest.setKey(Key::Fire, true);
    guest.session->send(1, Input::ofKey(Key::Fire, true));
    run(2 * Session::kStep);
    CHECK(guest.session->phone(2).isKeyDown(Key::Fire));
    run(1s);
    CHECK(!guest.session->phone(1).isKeyDown(Key::Fire));
}

TEST_CASE_FIXTURE(Rig, "each phone starts from its player's saves and writes only to them") {
    playAlone("ada", 1);
    playAlone("bob", 2);
    playAlone("eve", 3);
    Pc& ada = host(2, {}, folder("ada"));
    Pc& bob = join({}, folder("bob"));
    Pc& eve = join({.spectates = true}, folder("eve"));
    awaitPlay(eve);
    press(bob, Key::Num1);
    endTogether({&ada, &bob, &eve});
    CHECK(eve.hasSaid("[1] saves 3\n"));
    CHECK(eve.hasSaid("[2] saves 5\n"));
    for (Pc* pc : {&eve, &bob, &ada}) leave(*pc);
    CHECK(recordsOf("ada") == 4);
    CHECK(recordsOf("bob") == 7);
    CHECK(recordsOf("eve") == 6);
}

TEST_CASE_FIXTURE(Rig, "a player who comes late gets a new phone with their own saves") {
    playAlone("cat", 2);
    Pc& ada = host(3, kFarAway);
    Pc& bob = join(kFarAway);
    run(1s);
    CHECK(bob.game->describe() == "Waiting for 1 more player");
    CHECK(!bob.game->hasStarted());
    ada.host().startNow();
    awaitPlay(bob);
    bob.setKey(Key::Fire, true);
    Pc& cat = join({.name = "Cat"}, folder("cat"));
    awaitPlay(cat);
    press(cat, Key::Num1);
    endTogether({&ada, &bob, &cat});
    CHECK(cat.session->phone(2).isKeyDown(Key::Fire));
    CHECK(bob.hasSaid("Cat has joined, on phone 3"));
    CHECK(recordsOf("cat") == 6);
}

TEST_CASE_FIXTURE(Rig, "the host pauses for all") {
    Pc& ada = host(2, kFarAway);
    Pc& bob = join(kFarAway);
    awaitPlay(bob);
    ada.host().setPaused(true);
    const Time pausedAt = ada.session->now();
    run(90s);
    CHECK(ada.session->now() == pausedAt);
    CHECK(bob.session->now() <= pausedAt + 200ms);
    CHECK(bob.game->describe() == "Paused by the host");
    ada.host().setPaused(false);
    endTogether({&ada, &bob});
}

TEST_CASE_FIXTURE(Rig, "the host saves and loads a state for all, and the newer saves are kept") {
    Pc& ada = host(2, kFarAway, folder("ada"));
    Pc& bob = join(kFarAway, folder("bob"));
    awaitPlay(bob);
    const State state = ada.host().saveState();
    for (int presses = 0; presses < 3; ++presses) press(bob, Key::Num1);
    run(2s);
    ada.host().loadState(state);
    // This is on its way as the state is.
    press(bob, Key::Num1);
    run(500ms);
    CHECK(bob.session->now() < 1500ms);
    CHECK(bob.session->phone(2).saves().recordCount() == 1);
    run(1s);
    CHECK(recordsOf("bob") == 4);
    press(bob, Key::Num1);
    endTogether({&ada, &bob});
    CHECK(recordsOf("bob") == 2);
    CHECK(phoneSetup(folder("bob")).saves().copies().at(0).description.ends_with("4 records, 0 files"));
}

TEST_CASE_FIXTURE(Rig, "a state that holds somebody else's saves leaves a guest's alone") {
    playAlone("bob", 3);
    Session others(sessionOf({phoneSetup(), phoneSetup()}));
    others.runUntil(10s);
    Pc& ada = host(2);
    Pc& bob = join({}, folder("bob"));
    awaitPlay(bob);
    run(1s);
    ada.host().loadState(others.saveState());
    run(100ms);
    press(bob, Key::Num1);
    endTogether({&ada, &bob});
    leave(bob);
    CHECK(bob.hasSaid("are not yours"));
    CHECK(recordsOf("bob") == 7);
}

TEST_CASE_FIXTURE(Rig, "players share one phone, and the host hands the keys round") {
    playAlone("bob", 1);
    Pc& ada = host(1, kFarAway, folder("ada"));
    Pc& bob = join(kFarAway, folder("bob"));
    awaitPlay(bob);
    ada.setKey(Key::Num2, true);
    press(bob, Key::Num1);
    ada.host().giveKeys(0);
    // This one is made before Bob can know.
    press(bob, Key::Num3);
    run(1s);
    press(bob, Key::Num4);
    ada.host().giveKeys(1);
    run(1s);
    press(ada, Key::Num5);
    press(bob, Key::Num6);
    endTogether({&ada, &bob});
    for (const char key : {'1', '2', '3', '4', '5', '6'})
        CHECK(ada.hasSaid("down " + std::to_string(int{key})) == (key != '4' && key != '5'));
    leave(bob);
    leave(ada);
    CHECK(recordsOf("ada") == 3);
    CHECK(recordsOf("bob") == 2);
}

TEST_CASE_FIXTURE(Rig, "a script that waits for a line keeps its times, though a late key brings the line forward") {
    const std::string first = "wait 1s\npress 2\nphone 2\nexpect-log \"down 51\"\nphone 1\npress 4\nwait 1s\n";
    const std::string second = "expect-log \"down 50\"\nphone 2\npress 3\nphone 1\nexpect-log \"down 52\"\nwait 1s\n";
    Pc& ada = host(2, kFarAway);
    Pc& bob = join(kFarAway);
    ScriptPlayer adaScript(parseScript(first, "first"), *ada.session);
    ScriptPlayer bobScript(parseScript(second, "second"), *bob.session);
    ada.game->play(adaScript, false);
    bob.game->play(bobScript, false);
    REQUIRE(runUntil([&] { return adaScript.isFinished() && bobScript.isFinished(); }));
    endTogether({&ada, &bob});

    Session alone(sessionOf({phoneSetup(), phoneSetup()}));
    const char* const both =
        "wait 1s\ndown 2\nexpect-log \"down 50\"\nphone 2\ndown 3\nwait 95ms\nphone 1\nup 2\nwait 5ms\n"
        "phone 2\nup 3\nwait 95ms\nphone 1\npress 4\n";
    ScriptPlayer script(parseScript(both, "both"), alone);
    for (script.perform(); alone.now() < ada.session->now(); script.perform()) alone.step();
    CHECK(hashesOf(alone) == hashesOf(*ada.session));
    CHECK(bob.game->figures().statesTaken == 1);
    // Each of them waited only for the other's phone.
    CHECK(adaScript.expectations().empty());
    CHECK(bobScript.expectations().empty());
}

}  // namespace
}  // namespace softkey::host::netplay::tests
