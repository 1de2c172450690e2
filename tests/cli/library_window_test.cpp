// The library as a player works it: with keys and the mouse from outside, and with a controller in this process.
#include <doctest/doctest.h>

#include "host/desktop/desktop.h"
#include "tests/cli/library_rig.h"
#include "tests/cli/virtual_pad.h"

namespace softkey::contract {
namespace {

struct ShownLibrary : LibraryHome {
    ShownLibrary() {
        write("config/softkey/library.toml", "version = 1\ntake-covers = false\n");
        write("config/softkey/settings.toml", "version = 1\n[library]\n0001 = '" + path("games") + "'\n");
    }

    bool hasScanned() const {
        return comesTrue([this] { return exists("cache/softkey/library.cache"); });
    }
    void show() {
        start("");
        REQUIRE(hasScanned());
        inLibrary("sleep 0.5");
    }
    bool comesToHave(const std::string& file, bool host::Marks::*mark, bool value = true) const {
        return comesTrue([&] { return marksOf(file).*mark == value; });
    }
    bool comesToView(const std::string& line) const {
        return comesTrue([&] { return holds(read("config/softkey/library.toml"), line); });
    }
};

TEST_SUITE("window") {
    TEST_CASE_FIXTURE(ShownLibrary, "keys search, mark, rename and hide, and choose a build") {
        addGame("alpha", "Alpha");
        addGame("city", "Towers");
        addGame("zulu_240x320", "Zulu");
        addGame("zulu_128x160", "Zulu");
        show();
        inLibrary("type alpha");
        inLibrary("key ctrl+a type city.jar");
        inLibrary("key ctrl+period");
        inLibrary("key ctrl+d");
        CHECK(comesToHave("city", &host::Marks::isFavourite));
        // Esc leaves the find selected.
        inLibrary("key Escape F2 sleep 0.3 type Aardvark");
        inLibrary("key Return");
        CHECK(comesTrue([this] { return marksOf("city").name == "Aardvark"; }));
        inLibrary("sleep 0.3 key Home Right ctrl+h");
        CHECK(comesToHave("alpha", &host::Marks::isHidden));
        inLibrary("key ctrl+b sleep 0.3 key Down Return");
        CHECK(comesToHave("zulu_128x160", &host::Marks::isChosen));
        inLibrary("sleep 0.3 key shift+Tab ctrl+h ctrl+l");
        CHECK(comesToHave("alpha", &host::Marks::isHidden, false));
        CHECK(comesToView("list = true"));
        end();
        CHECK_FALSE(marksOf("alpha").isFavourite);
        CHECK_FALSE(exists("cache/softkey/covers"));
    }

    TEST_CASE_FIXTURE(ShownLibrary, "a cover is taken unseen, and play then brings its time and its own picture") {
        write("config/softkey/library.toml", "version = 1\n");
        write("games/opening.jar", std::string(asText(readFile(OPENING_JAR, 1 << 20))));
        write("games/opening.toml", "version = 1\nscreen = '128x160'\nspeed = 8\n");
        show();
        const std::string cover = "cache/softkey/covers/" + hashOf("opening");
        REQUIRE(comesTrue([&] { return exists(cover + ".toml"); }));
        CHECK(picture(cover + ".png").at(0, 0) == (kOpaque | 2));
        CHECK_FALSE(exists("data/softkey"));

        // From where inLibrary leaves the mouse, this is the first cover.
        inLibrary("mousemove_relative 150 0 sleep 0.3 click --repeat 2 --delay 20 1");
        inWindow("Opening - Softkey", "sleep 1 key --delay 250 5 5 5 5 5 5 5 5 sleep 2");
        end();
        const host::Marks marks = marksOf("opening");
        CHECK(marks.secondsPlayed >= 2);
        CHECK(marks.lastRun == host::Marks::LastRun::Worked);
        CHECK(std::abs(marks.lastPlayed - std::time(nullptr)) < 300);
        CHECK(picture("data/softkey/library/" + hashOf("opening") + ".png").at(0, 0) == (kOpaque | 3));
    }
}

#ifdef SOFTKEY_HAS_VIRTUAL_PAD

// Presses a controller's buttons from another thread than the window's.
class PadPlayer {
public:
    explicit PadPlayer(VirtualPad& pad) : pad_(pad) { SDL_AddEventWatch(watch, this); }
    ~PadPlayer() { SDL_DelEventWatch(watch, this); }

    void press(SDL_GameControllerButton button, int times = 1) {
        for (int count = 0; count < times; ++count) {
            const int before = releases_;
            pad_.set(button, true);
            CHECK(comesTrue([&] { return releases_ > before; }));
            waitForWindow();
        }
    }
    // The window has dealt with all earlier events once it has taken a later one.
    static void waitForWindow() {
        SDL_Event marker{SDL_USEREVENT};
        SDL_PushEvent(&marker);
        CHECK(comesTrue([] { return !SDL_HasEvent(SDL_USEREVENT); }));
    }

private:
    // The window's own thread lets go of the button, so that it is never held for long enough to repeat.
    static int watch(void* self, SDL_Event* event) {
        PadPlayer& player = *static_cast<PadPlayer*>(self);
        if (event->type == SDL_CONTROLLERBUTTONDOWN)
            player.pad_.set(static_cast<SDL_GameControllerButton>(event->cbutton.button), false);
        player.releases_ += event->type == SDL_CONTROLLERBUTTONUP;
        return 0;
    }

    VirtualPad& pad_;
    std::atomic<int> releases_ = 0;
};

TEST_SUITE("desktop") {
    TEST_CASE_FIXTURE(ShownLibrary, "a controller alone marks, searches, renames, changes the view and plays") {
        addGame("bolt", "Bolt");
        addGame("sa", "Saab");
        setenv("XDG_CONFIG_HOME", path("config").c_str(), 1);
        setenv("XDG_DATA_HOME", path("data").c_str(), 1);
        setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        setenv("SDL_AUDIODRIVER", "dummy", 1);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        host::Desktop desktop;
        VirtualPad pad;
        PadPlayer player(pad);
        const std::jthread hands([&] {
            CHECK(hasScanned());
            for (int turn = 0; turn < 3; ++turn) PadPlayer::waitForWindow();
            player.press(SDL_CONTROLLER_BUTTON_X);
            CHECK(comesToHave("bolt", &host::Marks::isFavourite));
            // The keys on the screen start at "a", and Done is at the bottom left.
            const auto typeAs = [&](int count) {
                player.press(SDL_CONTROLLER_BUTTON_A, count);
                player.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 5);
                player.press(SDL_CONTROLLER_BUTTON_A);
            };
            player.press(SDL_CONTROLLER_BUTTON_Y);
            player.press(SDL_CONTROLLER_BUTTON_A);
            typeAs(2);
            // Rename is the seventh choice.
            player.press(SDL_CONTROLLER_BUTTON_START);
            player.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 6);
            player.press(SDL_CONTROLLER_BUTTON_A);
            typeAs(1);
            CHECK(comesTrue([this] { return marksOf("sa").name == "Saaba"; }));
            player.press(SDL_CONTROLLER_BUTTON_B);
            player.press(SDL_CONTROLLER_BUTTON_BACK);
            CHECK(comesToView("list = true"));
            player.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
            // The second press chooses the MIDlet.
            player.press(SDL_CONTROLLER_BUTTON_A, 2);
            SDL_Event quit{SDL_QUIT};
            SDL_PushEvent(&quit);
        });
        desktop.runLibrary({});
        CHECK(desktop.preferences.recent == std::vector{gamePath("bolt")});
        unsetenv("SDL_VIDEODRIVER");
    }
}

#endif

}  // namespace
}  // namespace softkey::contract
