#pragma once

// The on-screen keypad: a grid of a phone's keys, whose cells count from the top left.

#include <optional>

#include "host/core/session/phone.h"
#include "midp/graphics/fonts.h"

namespace softkey::libretro {

inline constexpr int kKeypadColumns = 3;
inline constexpr int kKeypadRows = 7;
inline constexpr int kKeypadCells = kKeypadColumns * kKeypadRows;
inline constexpr int kCellOfFive = 13;

// The width and height of the keypad beside a screen of this height.
Point keypadSize(Coordinate screenHeight);

// Nothing for an empty cell.
std::optional<midp::Key> keyInCell(int cell);
// Nothing outside the keys.
std::optional<midp::Key> keyAt(const Rect& keypad, Point point);
// The next key in a direction, going round at the edges.
int cellAfter(int cell, Point direction);

void drawKeypad(midp::Painter& painter, midp::Fonts& fonts, const Rect& keypad, const host::Phone& phone,
                std::optional<int> cursor);
// Draws one line in the middle of a box.
void drawLabel(midp::Painter& painter, midp::Fonts& fonts, const Rect& box, std::u16string_view text, int height,
               Pixel colour);

}  // namespace softkey::libretro
