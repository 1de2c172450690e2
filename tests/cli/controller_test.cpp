#include <doctest/doctest.h>

#include <utility>

#include "host/run/run.h"
#include "host/window/player_input.h"
#include "tests/cli/program.h"

namespace softkey::contract {
namespace {

// Virtual controllers that can rumble came with this version.
#if SDL_VERSION_ATLEAST(2, 24, 0)

class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc description{SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                            SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX};
        description.userdata = this;
        description.Rumble = [](void* pad, Uint16 low, Uint16 /*high*/) {
            static_cast<VirtualPad*>(pad)->isRumbling = low > 0;
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        REQUIRE(joystick_);
    }
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(joystick_))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick_);
    }

    void set(SDL_GameControllerButton button, bool down) { SDL_JoystickSetVirtualButton(joystick_, button, down); }
    void move(SDL_GameControllerAxis axis, Sint16 value) { SDL_JoystickSetVirtualAxis(joystick_, axis, value); }

    bool isRumbling = false;

private:
    SDL_Joystick* joystick_;
};

TEST_CASE_FIXTURE(Program, "each controller works a phone of its own") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    host::RunOptions options{.games = {path("probe.jar")}, .phones = 2, .headless = true};
    options.output = [this](host::Console::Stream, const std::string& line) { out += line + ";"; };
    host::Run run(options);
    host::Controllers controllers;
    host::Bindings bindings;
    host::PlayerInput input(run.session());
    // What the phones print on hearing what the controllers have done.
    const auto heard = [&] {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            for (const host::ButtonChange& change : controllers.translate(event)) {
                const host::Control* control = bindings.controlOf(change.button);
                if (!control || !std::holds_alternative<midp::Key>(control->effect)) continue;
                if (change.isDown) {
                    input.press(change, std::get<midp::Key>(control->effect));
                } else {
                    input.release(change);
                }
            }
        }
        run.session().runUntil(run.session().now() + std::chrono::milliseconds(200));
        input.update(false);
        input.rumble(controllers);
        return std::exchange(out, {});
    };
    std::optional<VirtualPad> first(std::in_place);
    VirtualPad second;
    heard();

    second.set(SDL_CONTROLLER_BUTTON_A, true);
    CHECK(heard() == "[2] down -5;");
    first->move(SDL_CONTROLLER_AXIS_LEFTX, -9000);
    CHECK(heard().empty());
    first->move(SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    CHECK(heard() == "[1] down -3;");

    input.setStyle({.diagonals = true});
    first->set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    CHECK(holds(heard(), "[1] up -3;[1] down 49;"));
    first.reset();
    CHECK(holds(heard(), "[1] up 49;"));

    VirtualPad third;
    heard();
    bindings.set("controller.STAR", "a");
    third.set(SDL_CONTROLLER_BUTTON_A, true);
    CHECK(heard() == "[1] down 42;");
    // With the picture turned clockwise, the phone's left points up.
    input.setStyle({.quarterTurns = 1});
    third.set(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
    CHECK(heard() == "[1] down -3;");

    run.session().send(2, host::Input::ofKey(midp::Key::Pound, true));
    heard();
    CHECK(second.isRumbling);
    CHECK_FALSE(third.isRumbling);
    heard();
    CHECK_FALSE(second.isRumbling);
}

#endif

}  // namespace
}  // namespace softkey::contract
