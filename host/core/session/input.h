#pragma once

#include <string>

#include "base/types.h"
#include "midp/handset/key.h"

namespace softkey::host {

// Something that the player does to one phone.
struct Input {
    enum class Kind { KeyDown, KeyUp, PointerDown, PointerMove, PointerUp, Text, Hide, Show, RangeOut, RangeIn };

    Kind kind = Kind::KeyDown;
    midp::Key key = midp::Key::Fire;
    // In the screen's 1x pixels.
    int x = 0;
    int y = 0;
    // UTF-8.
    std::string text;

    static Input ofKey(midp::Key key, bool down) { return {down ? Kind::KeyDown : Kind::KeyUp, key}; }
    static Input ofPointer(Kind kind, int x, int y) { return {.kind = kind, .x = x, .y = y}; }
    static Input ofText(std::string text) { return {.kind = Kind::Text, .text = std::move(text)}; }

    bool operator==(const Input&) const = default;
};

struct TimedInput {
    Time time;
    int phone;
    Input input;
};

}  // namespace softkey::host
