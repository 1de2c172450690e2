#pragma once

#include <SDL.h>

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "host/window/bindings.h"

namespace softkey::host {

struct ButtonChange {
    Button button;
    bool isDown = false;
    // Of a controller: its place among those plugged in, from 0.
    int slot = 0;
    bool hasCtrl = false;
};

// The game controllers that are plugged in. Each keeps its slot until it is unplugged, and a new one takes the lowest
// that is free, so that a player who plugs in again gets the same phone.
class Controllers {
public:
    static constexpr int kSlots = 8;

    Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;
    ~Controllers();

    // Give it every event. Keys are changes too, and unplugging releases all that was held.
    std::vector<ButtonChange> translate(const SDL_Event& event);

    bool isAnyHeld() const;
    // Empty for a free slot.
    std::string nameIn(int slot) const;
    // It stops by itself soon after the last call.
    void rumble(int slot, bool on);

private:
    struct Pad {
        SDL_GameController* device = nullptr;
        SDL_JoystickID id = -1;
        std::set<Button> held;
        bool isRumbling = false;
    };

    void plugIn(int deviceIndex);
    std::optional<int> slotOf(SDL_JoystickID id) const;
    void change(int slot, Button button, bool isDown, std::vector<ButtonChange>& changes);

    std::array<Pad, kSlots> pads_;
};

}  // namespace softkey::host
