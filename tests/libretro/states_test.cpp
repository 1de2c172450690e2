// States, and what front ends build on them.

#include <algorithm>

#include "base/archive/state_error.h"
#include "host/libretro/moment.h"
#include "tests/libretro/test_rig.h"

namespace softkey::libretro {
namespace {

constexpr unsigned kSaveButton = RETRO_DEVICE_ID_JOYPAD_L2;

// Sets the buttons of a frame. They also bring up the keypad and move its cursor.
void playFrame(Rig& rig, int frame) {
    rig.setButton(0, RETRO_DEVICE_ID_JOYPAD_B, frame % 13 == 2);
    rig.setButton(0, RETRO_DEVICE_ID_JOYPAD_DOWN, frame % 17 < 5);
    rig.setButton(0, RETRO_DEVICE_ID_JOYPAD_SELECT, frame % 50 > 46);
}

// Gives the picture after each frame.
std::vector<Bitmap> playFrames(Rig& rig, int first, int end) {
    std::vector<Bitmap> pictures;
    for (int frame = first; frame < end; ++frame) {
        playFrame(rig, frame);
        rig.run();
        pictures.push_back(rig.picture);
    }
    return pictures;
}

// As a file has it once its zeros are cut off.
Bytes takeState(Rig& rig) {
    Bytes state = rig.saveState();
    REQUIRE_MESSAGE(!state.empty(), rig.lastMessage);
    const size_t size = writeMoment(readMoment(state), {});
    return {state.data(), state.data() + size};
}

}  // namespace

TEST_CASE("a state carries a game into the next run, whatever its options") {
    Bytes state;
    std::vector<Bitmap> expected;
    {
        Rig rig;
        rig.setOption("phones", "2");
        rig.setOption("fixed_date", "off");
        rig.startProbe();
        playFrames(rig, 0, 56);
        state = rig.saveState();
        CHECK(readMoment(state).inputs.empty());
        expected = playFrames(rig, 56, 110);
    }
    Rig rig;
    rig.setOption("screen", "96x65");
    REQUIRE(rig.load(kProbe));
    REQUIRE(rig.loadState(state));
    CHECK((playFrames(rig, 56, 110) == expected));
}

TEST_CASE_FIXTURE(Rig, "a state of the program's opens in the core") {
    runProgram(kProbe, "wait 300ms\npress 7\n", "--save-state run.state");
    runProgram(kProbe, "wait 300ms\npress 7\nwait 500ms\n", "--screenshot end.png");
    startProbe();
    REQUIRE(loadState(readFile(path("run.state"), 1 << 24)));
    run(30);
    CHECK((picture == host::loadPicture(path("end.png"))));
}

TEST_CASE_FIXTURE(Rig, "rewind shows every frame again, and play can branch from any") {
    constexpr int kFrames = 200;
    setOption("screen", "96x65");
    startProbe();
    std::vector<Bytes> states;
    std::vector<Bitmap> pictures;
    for (int frame = 0; frame < kFrames; ++frame) {
        states.push_back(takeState(*this));
        pictures.push_back(playFrames(*this, frame, frame + 1).front());
    }
    // A front end stores the differences between states, so neighbours must share nearly all their bytes.
    CHECK(asText(readMoment(states[1]).keyframe) == asText(readMoment(states[50]).keyframe));

    for (int frame = kFrames - 1; frame >= 0; --frame) {
        REQUIRE(loadState(states[frame]));
        REQUIRE_MESSAGE((playFrames(*this, frame, frame + 1).front() == pictures[frame]), "frame ", frame);
    }
    for (int frame = 0; frame < 40; ++frame) {
        setButton(0, RETRO_DEVICE_ID_JOYPAD_A, frame > 5);
        run();
        takeState(*this);
    }
    setButton(0, RETRO_DEVICE_ID_JOYPAD_A, false);
    REQUIRE(loadState(states[45]));
    CHECK((playFrames(*this, 45, 46).front() == pictures[45]));
}

TEST_CASE_FIXTURE(Rig, "run-ahead leaves the game as it would have been") {
    startProbe();
    const Bytes start = saveState();
    const std::vector<Bitmap> expected = playFrames(*this, 0, 140);
    REQUIRE(loadState(start));
    for (int frame = 0; frame < 130; ++frame) {
        playFrame(*this, frame);
        runAhead(2);
    }
    CHECK((playFrames(*this, 130, 140).back() == expected.back()));
}

TEST_CASE_FIXTURE(Rig, "saves reach the disk late, and not at all from time that is taken back") {
    SUBCASE("a front end that says why it takes states") {}
    SUBCASE("one that does not") {
        isModern = false;
    }
    startProbe();
    CHECK(recordsOnDisk() == 0);
    run(6 * kSecond);
    CHECK(recordsOnDisk() == 1);

    const Bytes before = saveState();
    REQUIRE(holds(logOfPress(kSaveButton), "saves 2"));
    run(4 * kSecond);
    REQUIRE(loadState(before));
    run(10 * kSecond);
    CHECK(recordsOnDisk() == 1);

    setButton(0, kSaveButton, true);
    for (int frame = 0; frame < 3; ++frame) runAhead(2);
    setButton(0, kSaveButton, false);
    run(6 * kSecond);
    CHECK(recordsOnDisk() == 2);

    // Saves that have stood are left alone until the game next saves.
    REQUIRE(loadState(before));
    run(6 * kSecond);
    CHECK(recordsOnDisk() == 2);
    press(kSaveButton);
    press(kSaveButton);
    unload();
    CHECK(recordsOnDisk() == 4);
}

TEST_CASE_FIXTURE(Rig, "run-ahead's second instance writes no saves") {
    audioVideo = 1 | 8;
    startProbe();
    press(kSaveButton);
    run(6 * kSecond);
    unload();
    CHECK(recordsOnDisk() == 0);
}

TEST_CASE_FIXTURE(Rig, "saves that cannot be written are reported, and the game goes on") {
    SUBCASE("no folder") {
        saveFolder.clear();
    }
    SUBCASE("a file in the folder's place") {
        writeFile(saveFolder, "");
    }
    startProbe();
    run(6 * kSecond);
    CHECK(holds(lastMessage, "saves"));
    CHECK(holds(logOfPress(kSaveButton), "saves 2"));
}

TEST_CASE_FIXTURE(Rig, "a bad state is refused with the cause, and the game goes on as it was") {
    REQUIRE(load(sample("storage")));
    const Bytes foreign = saveState();
    unload();
    startProbe();
    const Bytes good = takeState(*this);
    const std::vector<Bitmap> expected = playFrames(*this, 0, 20);
    REQUIRE(loadState(good));

    const auto refusal = [this](const Bytes& state) { return loadState(state) ? "" : lastMessage; };
    const auto changed = [&good](size_t at) {
        Bytes state = good;
        state[at] ^= 2;
        return state;
    };
    const auto withInput = [&good](int phone, Time after) {
        Moment moment = readMoment(good);
        moment.inputs.push_back({moment.time.value_or(Time()), phone});
        moment.time = moment.inputs.back().time + after;
        Bytes state(writeMoment(moment, {}));
        writeMoment(moment, state);
        return state;
    };
    CHECK(holds(refusal(foreign), "another JAR"));
    CHECK(holds(refusal(Bytes(100)), "not a Softkey state"));
    CHECK(holds(refusal({good.begin(), good.end() - 1}), "cut short"));
    CHECK(holds(refusal(changed(16)), "later release"));
    CHECK(holds(refusal(changed(good.size() / 2)), "damaged"));
    CHECK(holds(refusal(changed(good.size() - 10)), "its inputs cannot be read"));
    CHECK(holds(refusal(withInput(2, Time())), "do not follow on"));
    CHECK(holds(refusal(withInput(1, std::chrono::hours(1))), "do not follow on"));
    Bytes small(stateSize() - 1);
    CHECK_FALSE(saveState(small));
    CHECK((playFrames(*this, 0, 20) == expected));
}

TEST_CASE_FIXTURE(Rig, "a state that outgrows its room is refused with the remedy") {
    setOption("state_size", "1");
    setOption("phones", "4");
    REQUIRE(load(sample("racer")));
    run(kSecond / 2);
    CHECK(saveState().empty());
    CHECK(holds(lastMessage, "Raise the core option State size"));
}

TEST_CASE("format 1 of the core's states can still be read") {
    using namespace std::chrono_literals;
    const Bytes file = readFile(FIXTURE_FOLDER "/libretro-1.state", 1 << 10);
    const Moment moment = readMoment(file);
    CHECK(asText(moment.keyframe) == "a keyframe");
    CHECK((moment.time == 2500ms && moment.credit == -100ms));
    REQUIRE(moment.inputs.size() == 3);
    CHECK((moment.inputs[0].time == 2100ms && moment.inputs[0].phone == 2));
    CHECK((moment.inputs[0].input == host::Input::ofKey(midp::Key::Soft1, true)));
    CHECK((moment.inputs[1].input == host::Input::ofPointer(host::Input::Kind::PointerDown, 30, 40)));
    CHECK((moment.inputs[2].input == host::Input::ofText("é")));
    Controls controls{{{}, {1 << RETRO_DEVICE_ID_JOYPAD_L, true, 20}}, true, 1};
    controls.pads[1].heldUntil[static_cast<size_t>(midp::Key::Soft1)] = 2160ms;
    CHECK((moment.controls == controls));
}

}  // namespace softkey::libretro
