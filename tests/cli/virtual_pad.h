#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

// Virtual controllers that can rumble came with this version.
#if SDL_VERSION_ATLEAST(2, 24, 0)
#define SOFTKEY_HAS_VIRTUAL_PAD

namespace softkey::contract {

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

}  // namespace softkey::contract

#endif
