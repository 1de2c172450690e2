// The player's slots and the automatic states, in this process, so that the test is the wall clock.
#include <doctest/doctest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "host/run/state_controls.h"
#include "host/run/state_file.h"
#include "host/run/time_controls.h"
#include "midp/media/sound.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

using namespace std::chrono_literals;
using host::kBeforeLoadSlot;
using host::kContinueSlot;
using host::kQuickSlot;

// Does the work, which gives an exit status, in a copy of this process.
pid_t forkToDo(const std::function<int()>& work) {
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child > 0) return child;
    try {
        _exit(work());
    } catch (...) {
        _exit(EXIT_FAILURE);
    }
}

int statusOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

// A run as a window has it.
struct Sitting {
    explicit Sitting(const Program& home, host::RunOptions options = {})
        : run(completed(home, std::move(options))), states(run) {}

    host::RunOptions completed(const Program& home, host::RunOptions options) {
        options.games = {home.path("probe.jad")};
        options.headless = true;
        options.threads = 1;
        options.dataDir = home.path("data");
        options.settings.set("device", "nokia-s40");
        options.settings.set("screen", "128x128");
        options.output = [this](host::Console::Stream /*stream*/, const std::string& line) { log += line + '\n'; };
        return options;
    }

    void wait(Time duration) {
        for (const Time end = now() + duration; now() < end && !run.session().allOff();) {
            run.step();
            states.follow(wall += host::Session::kStep);
        }
    }

    void press(midp::Key key, Time hold = 100ms) {
        run.session().send(1, host::Input::ofKey(key, true));
        wait(hold);
        run.session().send(1, host::Input::ofKey(key, false));
        wait(900ms);
    }

    Time now() { return run.session().now(); }
    bool load(const host::StateSlot& slot) {
        return states.load(slot, [](const host::StateSummary& /*summary*/) {});
    }
    Time timeIn(const host::StateSlot& slot) { return host::readStateFile(states.slots().path(slot)).summary.time; }

    std::string log;
    host::Run run;
    host::StateControls states;
    host::StateControls::Clock::time_point wall = host::StateControls::Clock::now();
};

TEST_CASE_FIXTURE(Program, "the last load and the last overwrite can be undone, and so can their undoing") {
    const host::StateSlot& numbered = host::allStateSlots().back();
    Sitting first(*this);
    CHECK_FALSE(first.load(kQuickSlot));
    for (const host::StateSlot& slot : {kQuickSlot, numbered, numbered}) {
        first.wait(1s);
        first.states.save(slot);
    }
    first.wait(1s);
    CHECK(first.load(kQuickSlot));
    CHECK(first.now() == 1s);
    CHECK(first.load(kBeforeLoadSlot));
    CHECK(first.now() == 4s);
    CHECK(first.load(kBeforeLoadSlot));
    CHECK(first.now() == 1s);

    CHECK(first.timeIn(numbered) == 3s);
    Sitting later(*this);
    later.states.undoOverwrite();
    CHECK(later.timeIn(numbered) == 2s);
    later.states.undoOverwrite();
    CHECK(later.timeIn(numbered) == 3s);
    CHECK(later.timeIn(kQuickSlot) == 1s);
}

TEST_CASE_FIXTURE(Program, "a state is taken every few minutes, and the one that the run before left is kept") {
    const host::StateSlot earlier{"continue.replaced"};
    {
        Sitting sitting(*this);
        sitting.press(midp::Key::Num4);
        sitting.wall += 2min;
        sitting.wait(1s);
        CHECK_FALSE(sitting.states.slots().isFilled(kContinueSlot));
        sitting.wall += 1min;
        sitting.wait(1s);
        CHECK(sitting.timeIn(kContinueSlot) == 2005ms);
        sitting.states.leave();
        CHECK(sitting.timeIn(kContinueSlot) == 3s);
        CHECK_FALSE(sitting.states.slots().isFilled(earlier));
    }
    Sitting sitting(*this);
    sitting.wait(1s);
    SUBCASE("a game that is only looked at") {
        sitting.states.leave();
        CHECK(sitting.timeIn(kContinueSlot) == 3s);
    }
    SUBCASE("a game that is started again") {
        sitting.wall += 3min;
        sitting.press(midp::Key::Num4);
        sitting.states.leave();
        CHECK(sitting.timeIn(kContinueSlot) == 2s);
        CHECK(sitting.timeIn(earlier) == 3s);
    }
}

TEST_CASE_FIXTURE(Program, "a game that exits is continued from before the key that ended it") {
    write("probe.jad", "MIDlet-Name: Probe\nMIDlet-Jar-URL: probe.jar\nMIDlet-1: Farewell, , probe.Farewell\n");
    Sitting sitting(*this);
    sitting.wait(1s);
    for (const midp::Key key : {midp::Key::Num1, midp::Key::Num2, midp::Key::Num3}) sitting.press(key);
    sitting.press(midp::Key::Soft2, 700ms);
    // This one comes during the farewell.
    sitting.press(midp::Key::Num4);
    sitting.wait(5s);
    REQUIRE(sitting.run.session().allOff());
    sitting.states.leave();
    CHECK(sitting.run.session().allOff());

    Sitting next(*this, {.loadState = sitting.states.slots().path(kContinueSlot)});
    next.wait(10s);
    next.press(midp::Key::Num5);
    CHECK(holds(next.log, "presses 4\n"));
}

TEST_CASE_FIXTURE(Program, "running ahead for a state gives 80 ms of sound, and leaves a paused game where it is") {
    host::RunOptions options;
    options.settings.set("speed", "1");
    Sitting sitting(*this, options);
    host::TimeControls time(sitting.run);
    time.runAhead();
    CHECK(sitting.now() == 80ms);
    CHECK(time.sound().size() == midp::kSoundRate * 80 / 1000 * midp::kSoundChannels);
    time.setPaused(true);
    time.runAhead();
    CHECK(sitting.now() == 80ms);
    CHECK(time.sound().empty());
}

TEST_CASE_FIXTURE(Program, "loading during a recording goes back in it, or starts it from that state") {
    REQUIRE(play("wait 7250ms\npress 8", "--save-state elsewhere.state") == 0);
    Sitting sitting(*this, {.record = path("rec.script")});
    sitting.press(midp::Key::Num2);
    sitting.states.save(kQuickSlot);
    sitting.press(midp::Key::Num3);
    bool isFromState = false;
    const auto loadOther = [&] {
        REQUIRE(sitting.states.loadFrom(path("elsewhere.state"), [](const host::StateSummary& /*summary*/) {}));
        CHECK(holds(sitting.log, "The recording now starts from this state"));
        sitting.press(midp::Key::Num7);
    };
    SUBCASE("a state of this run") {
        REQUIRE(sitting.load(kQuickSlot));
    }
    SUBCASE("a state of another") {
        loadOther();
        isFromState = true;
    }
    SUBCASE("a state of another, and then one of this") {
        loadOther();
        REQUIRE(sitting.load(kQuickSlot));
    }
    sitting.press(midp::Key::Num4);
    const uint64_t frames = sitting.run.session().phone(1).frames().frames;
    const Time end = sitting.now();
    sitting.run.finish();

    const std::string recording = read("rec.script");
    CHECK(holds(recording, "\nstate ") == isFromState);
    CHECK(holds(recording, "down 2") == !isFromState);
    CHECK(holds(recording, "down 7") == isFromState);
    CHECK_FALSE(holds(recording, "down 3"));
    CHECK(holds(recording.substr(recording.find("down 4")), "\nhash "));
    CHECK(play(recording) == 0);
    CHECK_FALSE(holds(err, "warning"));
    CHECK(phone()["frames"] == frames);
    CHECK(phone()["time_ms"] == toMillis(end));
}

TEST_CASE_FIXTURE(Program, "a slot holds a whole state after a kill at any moment, and after a full disk") {
    std::string slot;
    {
        Sitting sitting(*this);
        sitting.wait(1s);
        sitting.states.save(kQuickSlot);
        slot = sitting.states.slots().path(kQuickSlot);
    }
    const auto saveForEver = [this]() -> int {
        Sitting sitting(*this);
        sitting.wait(1s);
        while (true) {
            sitting.states.save(kQuickSlot);
            sitting.states.undoOverwrite();
            write("out.txt", "saving");
        }
    };
    for (int attempt = 0; attempt < 20; ++attempt) {
        write("out.txt", "");
        write("err.txt", "");
        const pid_t saver = forkToDo(saveForEver);
        const bool hasBegun = prints("saving");
        std::this_thread::sleep_for(attempt * 1700us);
        kill(saver, SIGKILL);
        REQUIRE(statusOf(saver) == -SIGKILL);
        REQUIRE(hasBegun);
        CHECK(host::readStateFile(slot).summary.time == 1s);
        CHECK(host::readStateFile(slot.substr(0, slot.rfind('.')) + ".replaced.state").summary.time == 1s);
    }

    const auto saveWithNoRoom = [this, &slot] {
        Sitting sitting(*this);
        sitting.wait(2s);
        const rlim_t room = std::filesystem::file_size(slot) / 2;
        const rlimit limit{room, room};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &limit);
        sitting.states.save(kQuickSlot);
        const bool isKept = sitting.timeIn(kQuickSlot) == 1s;
        sitting.press(midp::Key::Num4);
        return isKept && holds(sitting.log, "Quick save was not saved: ") && holds(sitting.log, "up 52") ? 0 : 1;
    };
    CHECK(statusOf(forkToDo(saveWithNoRoom)) == 0);
}

}  // namespace
}  // namespace softkey::contract
