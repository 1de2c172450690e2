#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace softkey::midp {

// A key of the keypad, whatever code the handset gives it.
enum class Key {
    Num0,
    Num1,
    Num2,
    Num3,
    Num4,
    Num5,
    Num6,
    Num7,
    Num8,
    Num9,
    Star,
    Pound,
    Up,
    Down,
    Left,
    Right,
    Fire,
    Soft1,
    Soft2,
    Clear,
};
inline constexpr size_t kKeyCount = static_cast<size_t>(Key::Clear) + 1;

// The name that scripts and settings use: "5", "STAR", "SOFT1".
std::string_view keyName(Key key);
// Accepts any letter case, and "*" for STAR.
std::optional<Key> keyNamed(std::string_view name);

}  // namespace softkey::midp
