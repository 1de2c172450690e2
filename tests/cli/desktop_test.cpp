// What the window asks of the desktop cannot be seen from outside, so these run it in this process.
#include <doctest/doctest.h>

#include <numeric>
#include <thread>

#include "host/desktop/desktop.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

void pushKey(SDL_Scancode code) {
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_Event event{.key = {.type = state == SDL_PRESSED ? SDL_KEYDOWN : SDL_KEYUP, .state = state}};
        event.key.keysym = {code, SDL_GetKeyFromScancode(code)};
        SDL_PushEvent(&event);
    }
}

void pushDrop(const std::string& path) {
    SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}};
    SDL_PushEvent(&drop);
    drop.drop = {.type = SDL_DROPCOMPLETE};
    SDL_PushEvent(&drop);
}

void useDummyDesktop(const Program& home) {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        SDL_setenv(folder, home.path(folder).c_str(), 1);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

// Whether both come to be so within a generous time.
bool settles(bool takesText, bool allowsScreensaver) {
    for (int attempt = 0; attempt < 3000; ++attempt) {
        if (SDL_IsTextInputActive() == takesText && SDL_IsScreenSaverEnabled() == allowsScreensaver) return true;
        SDL_Delay(10);
    }
    return false;
}

TEST_SUITE("desktop") {
    TEST_CASE_FIXTURE(Program, "text input is on only where text is wanted, and the screensaver off only in play") {
        write("probe.jad", kStillJad);
        useDummyDesktop(*this);
        host::Desktop desktop;
        const std::jthread player([this] {
            CHECK_MESSAGE(settles(true, true), "the library");
            pushDrop(path("probe.jad"));
            CHECK_MESSAGE(settles(false, false), "a canvas");
            pushKey(SDL_SCANCODE_F9);
            CHECK_MESSAGE(settles(false, true), "paused");
            pushKey(SDL_SCANCODE_F9);
            CHECK_MESSAGE(settles(false, false), "resumed");
            // The canvas may not be up yet.
            for (int attempt = 0; attempt < 300 && !SDL_IsTextInputActive(); ++attempt) {
                pushKey(SDL_SCANCODE_W);
                SDL_Delay(100);
            }
            CHECK_MESSAGE(settles(true, false), "a text box");
            pushKey(SDL_SCANCODE_ESCAPE);
            CHECK_MESSAGE(settles(false, true), "the pause menu");
            SDL_Event quit{SDL_QUIT};
            SDL_PushEvent(&quit);
        });
        desktop.runLibrary({});
        unsetenv("SDL_VIDEODRIVER");
    }

    TEST_CASE_FIXTURE(Program, "the fonts take a thousand more characters, and then make room") {
        useDummyDesktop(*this);
        host::Window window;
        host::GuiFonts fonts(window, 1);
        const auto has = [&fonts](ImWchar character) {
            return fonts.font(host::GuiFonts::Small)->FindGlyphNoFallback(character) != nullptr;
        };
        CHECK_FALSE(has(u'Ж'));
        std::vector<ImWchar> characters(1000);
        std::iota(characters.begin(), characters.end(), u'一');
        characters.insert(characters.end(), {u'Ж', u'ก'});
        CHECK(fonts.add(characters));
        CHECK(std::ranges::all_of(std::array{u'é', u'Ж', u'ก', u'一', u'人'}, has));
        std::iota(characters.begin(), characters.end(), u'大');
        CHECK_FALSE(fonts.add(characters));
        CHECK_FALSE(has(u'一'));
        CHECK(has(u'é'));
        CHECK(fonts.add(std::array<ImWchar, 1>{u'大'}));
        CHECK(has(u'大'));
        unsetenv("SDL_VIDEODRIVER");
    }

    TEST_CASE_FIXTURE(Program, "a state that is dropped on its game is loaded, and --duration runs on") {
        REQUIRE(play("wait 20s", "--screen 96x65 --save-state dropped") == 0);
        useDummyDesktop(*this);
        host::Desktop desktop;
        pushDrop(path("dropped"));
        desktop.runGame(
            {.games = {path("probe.jad")}, .duration = std::chrono::milliseconds(200), .report = path("report.json")});
        CHECK(phone()["screen"] == "96x65");
        CHECK(phone()["time_ms"] == 20'200);
        unsetenv("SDL_VIDEODRIVER");
    }
}

}  // namespace
}  // namespace softkey::contract
