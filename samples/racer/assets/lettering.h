#pragma once

#include <string_view>

#include "samples/racer/assets/art.h"

namespace softkey::racer {

// Slanted capitals and digits made of strokes. Each is 2 wide and 4 tall, and starts 3 after the last; y grows down.
inline constexpr float kLetterAdvance = 3;

// How far a place is from the nearest stroke of a text whose top left is at the origin.
float distanceToText(std::string_view text, Vec2 place);

}  // namespace softkey::racer
