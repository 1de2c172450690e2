#include "host/libretro/layout.h"

#include <algorithm>

#include "host/libretro/keypad.h"

namespace softkey::libretro {
namespace {

int bestColumns(int phones, Point screen) {
    constexpr Point kDisplay{16, 9};
    const auto displayNeeded = [&](int columns) {
        const int rows = (phones + columns - 1) / columns;
        return std::max(columns * screen.x * kDisplay.y, rows * screen.y * kDisplay.x);
    };
    int best = 1;
    for (int columns = 2; columns <= phones; ++columns) {
        if (displayNeeded(columns) < displayNeeded(best)) best = columns;
    }
    return best;
}

}  // namespace

Layout::Layout(host::Session& session, int quarterTurns, Keypads keypads) : quarterTurns(quarterTurns) {
    const auto turnedSize = [quarterTurns](const host::Phone& phone) {
        const midp::ScreenSize screen = phone.handset().screen;
        return quarterTurns % 2 ? Point{screen.height, screen.width} : Point{screen.width, screen.height};
    };
    const int columns = bestColumns(session.phoneCount(), turnedSize(session.phone(1)));
    Point at;
    for (const auto& phone : session.phones()) {
        if (places.size() % columns == 0) at = {0, height};
        const Point screen = turnedSize(*phone);
        const Point keypad = keypads[places.size()] ? keypadSize(screen.y) : Point();
        places.push_back({{at.x, at.y, screen.x, screen.y}, {at.x + screen.x, at.y, keypad.x, keypad.y}});
        at.x += screen.x + keypad.x;
        width = std::max(width, static_cast<int>(at.x));
        height = std::max(height, static_cast<int>(at.y + std::max(screen.y, keypad.y)));
    }
}

Point Layout::toScreen(const Place& place, Point point) const {
    const Coordinate right = place.screen.width - 1;
    const Coordinate bottom = place.screen.height - 1;
    const Coordinate x = std::clamp<Coordinate>(point.x - place.screen.x, 0, right);
    const Coordinate y = std::clamp<Coordinate>(point.y - place.screen.y, 0, bottom);
    const Point unturned[] = {{x, y}, {y, right - x}, {right - x, bottom - y}, {bottom - y, x}};
    return unturned[quarterTurns];
}

}  // namespace softkey::libretro
