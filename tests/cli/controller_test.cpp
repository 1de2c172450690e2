#include <doctest/doctest.h>

#include <utility>

#include "host/run/run.h"
#include "host/window/player_input.h"
#include "tests/cli/program.h"
#include "tests/cli/virtual_pad.h"

namespace softkey::contract {
namespace {

#ifdef SOFTKEY_HAS_VIRTUAL_PAD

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
