#pragma once

// From the front end's pads, keyboard and pointer to the phones' input.

#include <array>
#include <string>

#include "host/libretro/core_options.h"
#include "host/libretro/keypad.h"
#include "host/libretro/layout.h"

namespace softkey::libretro {

// All that the controls remember from one frame to the next. A state holds it, since run-ahead and netplay expect the
// same buttons to have the same effect when a frame is run again.
struct Controls {
    struct Pad {
        // Those of the last frame, with a bit for each RetroPad number.
        uint16_t buttons = 0;
        // Whether it moves the cursor of the on-screen keypad.
        bool isOnKeypad = false;
        int cursor = kCellOfFive;
        // The earliest time at which each key of its phone may come up.
        std::array<Time, midp::kKeyCount> heldUntil{};

        bool operator==(const Pad&) const = default;
    };

    // One for each phone.
    std::vector<Pad> pads;
    bool isPointerDown = false;
    // The phone on whose screen the pointer came down, or 0.
    int touchedPhone = 0;

    // Reads the devices, and sends what has changed. `layout` is that of the picture which the player sees.
    void update(const FrontEnd& frontEnd, host::Session& session, const Layout& layout, Directions directions);

    bool operator==(const Controls&) const = default;
};

// Names the buttons for the front end's menus.
void declareControls(const FrontEnd& frontEnd);

}  // namespace softkey::libretro
