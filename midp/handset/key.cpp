#include "midp/handset/key.h"

#include <array>

#include "base/text.h"

namespace softkey::midp {
namespace {

constexpr std::array<std::string_view, kKeyCount> kKeyNames{"0",    "1",     "2",    "3",     "4",     "5",    "6",
                                                            "7",    "8",     "9",    "STAR",  "POUND", "UP",   "DOWN",
                                                            "LEFT", "RIGHT", "FIRE", "SOFT1", "SOFT2", "CLEAR"};

}  // namespace

std::string_view keyName(Key key) {
    return kKeyNames[static_cast<size_t>(key)];
}

std::optional<Key> keyNamed(std::string_view name) {
    if (name == "*") return Key::Star;
    for (size_t index = 0; index < kKeyCount; ++index) {
        if (asciiLower(kKeyNames[index]) == asciiLower(name)) return static_cast<Key>(index);
    }
    return std::nullopt;
}

}  // namespace softkey::midp
