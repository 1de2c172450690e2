// The core must show and play what `softkey run` does for the same input.

#include <fmt/core.h>

#include <algorithm>
#include <cfenv>

#include "tests/libretro/test_rig.h"

namespace softkey::libretro {
namespace {

// Plays in the core and writes the same play as a script. Three frames are 50 ms, where frames and steps meet.
struct Twin : Rig {
    void start(const std::string& path, int phoneCount = 1) {
        game = path;
        phones = phoneCount;
        setOption("phones", std::to_string(phones));
        REQUIRE(load(game));
    }
    void wait(int millis) {
        for (; millis > 0; millis -= 100) {
            run(6);
            script += "wait 100ms\n";
            for (int phone = 1; phone <= phones; ++phone)
                script += fmt::format("phone {0}\nscreenshot {1}-{0}.png\n", phone, pictures.size());
            pictures.push_back(picture);
        }
    }
    void hold(int phone, unsigned button, const char* key, int millis = 100) {
        for (const bool down : {true, false}) {
            setButton(phone - 1, button, down);
            script += fmt::format("phone {}\n{} {}\n", phone, down ? "down" : "up", key);
            wait(down ? millis : 100);
        }
    }
    void compare(const std::string& options = "") {
        runProgram(game, script, fmt::format("--phones {} {}", phones, options));
        int changes = 0;
        for (size_t index = 0; index < pictures.size(); ++index) {
            changes += index > 0 && pictures[index].pixels != pictures[index - 1].pixels;
            for (int phone = 1; phone <= phones; ++phone) {
                const Bitmap expected = host::loadPicture(path(fmt::format("{}-{}.png", index, phone)));
                REQUIRE(pictures[index].bounds() == Rect{0, 0, expected.width * phones, expected.height});
                bool isSame = true;
                for (int y = 0; y < expected.height; ++y) {
                    isSame &= std::equal(expected.row(y), expected.row(y) + expected.width,
                                         pictures[index].row(y) + (phone - 1) * expected.width);
                }
                REQUIRE_MESSAGE(isSame, "picture ", index, " of phone ", phone);
            }
        }
        CHECK(changes >= 3);
    }

    std::string game;
    int phones = 1;
    std::string script;
    std::vector<Bitmap> pictures;
};

}  // namespace

TEST_CASE_FIXTURE(Twin, "a 2D game has the program's frames, to the millisecond of each key") {
    start(kProbe);
    wait(300);
    hold(1, RETRO_DEVICE_ID_JOYPAD_B, "FIRE");
    hold(1, RETRO_DEVICE_ID_JOYPAD_LEFT, "LEFT", 700);
    hold(1, RETRO_DEVICE_ID_JOYPAD_L2, "1");
    compare();
}

TEST_CASE_FIXTURE(Twin, "a Mascot Capsule game has the program's frames, however the front end rounds") {
    std::fesetround(FE_UPWARD);
    start(sample("mascot"));
    wait(500);
    hold(1, RETRO_DEVICE_ID_JOYPAD_UP, "UP");
    CHECK(std::fegetround() == FE_UPWARD);
    std::fesetround(FE_TONEAREST);
    compare();
}

TEST_CASE_FIXTURE(Twin, "two pads race in M3G over Bluetooth, with the program's frames") {
    constexpr unsigned kFire = RETRO_DEVICE_ID_JOYPAD_B;
    constexpr unsigned kDown = RETRO_DEVICE_ID_JOYPAD_DOWN;
    std::filesystem::copy(BUILD_FOLDER "/samples/racer.jar", path("racer.jar"));
    writeFile(path("racer.toml"), "screen = \"128x160\"\n[properties]\nRacer-Frame-Millis = \"200\"\n");
    start(path("racer.jar"), 2);
    wait(1000);
    for (const int phone : {1, 2}) {
        hold(phone, RETRO_DEVICE_ID_JOYPAD_L, "SOFT1");
        hold(phone, RETRO_DEVICE_ID_JOYPAD_R3, "5");
        hold(phone, RETRO_DEVICE_ID_JOYPAD_L, "SOFT1");
        hold(phone, kDown, "DOWN");
    }
    hold(2, kDown, "DOWN");
    hold(2, kFire, "FIRE");
    hold(1, kFire, "FIRE");
    wait(3000);
    hold(1, kFire, "FIRE");
    wait(6000);
    hold(1, RETRO_DEVICE_ID_JOYPAD_LEFT, "LEFT", 500);
    hold(2, RETRO_DEVICE_ID_JOYPAD_RIGHT, "RIGHT", 500);
    const std::string log = takeLog();
    CHECK_MESSAGE((holds(log, "[1] go\n") && holds(log, "[2] go\n")), log);
    compare();
}

TEST_CASE_FIXTURE(Rig, "the sound is the program's, and run-ahead does not break it up") {
    constexpr int kFrames = 90;
    constexpr size_t kSamples = size_t{2} * 44100 * kFrames / kSecond;
    runProgram(sample("sound"), "wait 500ms\npress FIRE\nwait 2s\n", "--audio-out sound.wav");
    const Bytes wav = readFile(path("sound.wav"), 1 << 20);
    const auto* const expected = reinterpret_cast<const int16_t*>(wav.data() + asText(wav).find("data") + 8);
    const std::span wanted(expected, kSamples);
    REQUIRE(std::ranges::max(wanted) > 1000);

    REQUIRE(load(sample("sound")));
    CHECK(avInfo.timing.fps == 60);
    CHECK(avInfo.timing.sample_rate == 44100);
    run(30);
    press(RETRO_DEVICE_ID_JOYPAD_B);
    SUBCASE("plainly") {
        run(kFrames - 42);
    }
    SUBCASE("three frames ahead") {
        // What is heard gets three frames ahead without a gap, while the tune plays.
        const Bytes state = saveState();
        run(3);
        REQUIRE(loadState(state));
        for (int frame = 45; frame < kFrames; ++frame) runAhead(3);
    }
    CHECK(std::ranges::equal(sound, wanted));
}

TEST_CASE_FIXTURE(Rig, "at another speed the clock follows, and a frame has as much sound") {
    startProbe();
    double speed = 0;
    SUBCASE("half") {
        speed = 0.5;
    }
    SUBCASE("double") {
        speed = 2;
    }
    setOption("speed", fmt::format("{}", speed));
    sound.clear();
    run(kSecond);
    CHECK(static_cast<double>(sound.size()) == doctest::Approx(2 * 44100).epsilon(0.002));
    runProgram(kProbe, fmt::format("wait {}ms\n", 500 + 1000 * speed), "--screenshot end.png");
    CHECK((picture == host::loadPicture(path("end.png"))));
}

}  // namespace softkey::libretro
