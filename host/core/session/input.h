#pragma once

#include <string>

#include "base/types.h"
#include "midp/handset/key.h"

namespace softkey::host {

// Something that the player does to one phone.
struct Input {
    enum class Kind {
        KeyDown,
        KeyUp,
        PointerDown,
        PointerMove,
        PointerUp,
        Text,
        Hide,
        Show,
        RangeOut,
        RangeIn,
        Set,
        Freeze,
        Thaw
    };

    Kind kind = Kind::KeyDown;
    midp::Key key = midp::Key::Fire;
    // In the screen's 1x pixels.
    int x = 0;
    int y = 0;
    // UTF-8. For Set, Freeze and Thaw it is a path, as vm/value_path.h describes.
    std::string text;
    // The number that Set and Freeze put there.
    std::string value;

    static Input ofKey(midp::Key key, bool down) { return {down ? Kind::KeyDown : Kind::KeyUp, key}; }
    static Input ofPointer(Kind kind, int x, int y) { return {.kind = kind, .x = x, .y = y}; }
    static Input ofText(std::string text) { return {.kind = Kind::Text, .text = std::move(text)}; }

    static Input ofCheat(Kind kind, std::string path, std::string value = {}) {
        return {.kind = kind, .text = std::move(path), .value = std::move(value)};
    }

    bool isCheat() const { return kind >= Kind::Set; }
    bool operator==(const Input&) const = default;
};

struct TimedInput {
    Time time;
    int phone;
    Input input;
};

}  // namespace softkey::host
