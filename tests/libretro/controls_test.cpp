#include <fmt/core.h>

#include "tests/libretro/test_rig.h"

namespace softkey::libretro {
namespace {

// What the probe prints for a key with this code.
std::string stroke(int code) {
    return fmt::format("down {0}\nup {0}\n", code);
}

}  // namespace

TEST_CASE_FIXTURE(Rig, "the pad's buttons and the keyboard's keys are those of the manual") {
    startProbe();
    const std::pair<unsigned, int> buttons[] = {
        {RETRO_DEVICE_ID_JOYPAD_UP, -1},    {RETRO_DEVICE_ID_JOYPAD_DOWN, -2}, {RETRO_DEVICE_ID_JOYPAD_LEFT, -3},
        {RETRO_DEVICE_ID_JOYPAD_RIGHT, -4}, {RETRO_DEVICE_ID_JOYPAD_B, -5},    {RETRO_DEVICE_ID_JOYPAD_START, -5},
        {RETRO_DEVICE_ID_JOYPAD_L, -6},     {RETRO_DEVICE_ID_JOYPAD_L3, -8},   {RETRO_DEVICE_ID_JOYPAD_A, '0'},
        {RETRO_DEVICE_ID_JOYPAD_Y, '*'},    {RETRO_DEVICE_ID_JOYPAD_X, '#'},   {RETRO_DEVICE_ID_JOYPAD_R2, '3'},
        {RETRO_DEVICE_ID_JOYPAD_R3, '5'}};
    for (const auto& [button, code] : buttons) CHECK(logOfPress(button) == stroke(code));

    const std::pair<retro_key, int> keys[] = {{RETROK_LEFT, -3},    {RETROK_RETURN, -5}, {RETROK_q, -6},
                                              {RETROK_7, '7'},      {RETROK_KP8, '2'},   {RETROK_MINUS, '*'},
                                              {RETROK_EQUALS, '#'}, {RETROK_PAGEUP, -6}, {RETROK_BACKSPACE, -8}};
    for (const auto& [key, code] : keys) {
        // One frame is too brief for a game that polls, so the key stays down for longer.
        setKey(key, true);
        run();
        setKey(key, false);
        run(2);
        CHECK(takeLog() == fmt::format("down {}\n", code));
        run(4);
        CHECK(takeLog() == fmt::format("up {}\n", code));
    }
}

TEST_CASE_FIXTURE(Rig, "sticks and the option for directions reach the digits") {
    startProbe();
    const auto tilt = [this](unsigned stick, int x, int y) {
        for (const int by : {30000, 0}) {
            input[{0, RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_X}] = static_cast<int16_t>(x * by);
            input[{0, RETRO_DEVICE_ANALOG, stick, RETRO_DEVICE_ID_ANALOG_Y}] = static_cast<int16_t>(y * by);
            run(6);
        }
        return takeLog();
    };
    CHECK(tilt(RETRO_DEVICE_INDEX_ANALOG_RIGHT, -1, 1) == stroke('7'));
    CHECK(tilt(RETRO_DEVICE_INDEX_ANALOG_LEFT, 1, -1) == "down -1\ndown -4\nup -1\nup -4\n");
    setOption("directions", "diagonals");
    CHECK(tilt(RETRO_DEVICE_INDEX_ANALOG_LEFT, 1, -1) == stroke('3'));
    CHECK(tilt(RETRO_DEVICE_INDEX_ANALOG_LEFT, 1, 0) == stroke(-4));
    setOption("directions", "digits");
    CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_DOWN) == stroke('8'));
    CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_B) == stroke('5'));
}

TEST_CASE_FIXTURE(Rig, "the on-screen keypad is worked by the pad and by the pointer") {
    startProbe();
    press(RETRO_DEVICE_ID_JOYPAD_SELECT);
    REQUIRE(picture.bounds() == Rect{0, 0, 240 + 3 * 45, 320});
    CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_B) == stroke('5'));
    CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_DOWN) == "");
    press(RETRO_DEVICE_ID_JOYPAD_RIGHT);
    CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_B) == stroke('9'));
    for (const bool down : {true, false}) {
        touch(260, 300, down);
        run(6);
    }
    CHECK(takeLog() == stroke('*'));
    press(RETRO_DEVICE_ID_JOYPAD_SELECT);
    CHECK(picture.width == 240);
    CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_DOWN) == stroke(-2));
}

TEST_CASE_FIXTURE(Rig, "the picture, the directions and the pointer turn together") {
    // The probe's top row is not blue. `top` is where the middle of that row comes to lie.
    struct Turn {
        const char* degrees;
        Point top;
        int codeOfUp;
        const char* touched;
    };
    startProbe();
    for (const Turn& turn : {Turn{"0", {120, 0}, -1, "10,20"}, Turn{"90", {319, 120}, -3, "20,309"},
                             Turn{"180", {120, 319}, -2, "229,299"}, Turn{"270", {0, 120}, -4, "219,10"}}) {
        setOption("rotation", turn.degrees);
        CHECK(logOfPress(RETRO_DEVICE_ID_JOYPAD_UP) == stroke(turn.codeOfUp));
        CHECK(picture.at(turn.top.x, turn.top.y) != picture.at(100, 100));
        for (const bool down : {true, false}) {
            touch(10, 20, down);
            run(3);
        }
        CHECK(takeLog() == fmt::format("touch {0}\nlift {0}\n", turn.touched));
    }
}

TEST_CASE_FIXTURE(Rig, "each phone has its own pad, rumble, touch screen and saves") {
    setOption("phones", "3");
    startProbe();
    press(RETRO_DEVICE_ID_JOYPAD_X, 1);
    CHECK(takeLog() == "[2] down 35\n[2] up 35\n");
    CHECK((rumble[0] == 0 && rumble[1] > 0 && rumble[2] == 0));
    run(kSecond / 4);
    CHECK(rumble[1] == 0);
    touch(2 * 240 + 7, 9);
    run(3);
    CHECK(takeLog() == "[3] touch 7,9\n");
    press(RETRO_DEVICE_ID_JOYPAD_L2, 2);
    press(RETRO_DEVICE_ID_JOYPAD_X);
    REQUIRE(rumble[0] > 0);
    unload();
    CHECK(rumble[0] == 0);
    CHECK((recordsOnDisk(1) == 2 && recordsOnDisk(2) == 2 && recordsOnDisk(3) == 3));
}

TEST_CASE_FIXTURE(Rig, "the keyboard types into a text field, and only there") {
    REQUIRE(load(sample("storage")));
    run(kSecond / 2);
    type(U"lost");
    press(RETRO_DEVICE_ID_JOYPAD_L);
    setKey(RETROK_q, true);
    type(U"q7ж");
    run(6);
    setKey(RETROK_q, false);
    CHECK(holds(logOfPress(RETRO_DEVICE_ID_JOYPAD_L), "notes: [q7ж]"));
}

}  // namespace softkey::libretro
