#pragma once

#include <bitset>
#include <vector>

#include "host/core/session/session.h"

namespace softkey::libretro {

// Where each phone lies in the one picture that the front end shows.
struct Layout {
    using Keypads = std::bitset<host::Session::kMaxPhones>;
    struct Place {
        Rect screen;
        // Empty unless it is shown.
        Rect keypad;
    };

    // The phones stand in the rows that best fill a wide display. `keypads` has a bit for each, the first lowest.
    Layout(host::Session& session, int quarterTurns, Keypads keypads);

    // The pixel of a phone's unturned screen that is nearest to a point of the picture.
    Point toScreen(const Place& place, Point point) const;

    // Clockwise.
    int quarterTurns;
    int width = 0;
    int height = 0;
    std::vector<Place> places;
};

}  // namespace softkey::libretro
