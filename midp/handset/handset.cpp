#include "midp/handset/handset.h"

#include <algorithm>
#include <charconv>

namespace softkey::midp {
namespace {

struct ActionKeys {
    int action;
    Key control;
    Key digit;
};

// The numbers are Canvas.UP, DOWN, LEFT, RIGHT and FIRE.
constexpr ActionKeys kActionKeys[] = {{1, Key::Up, Key::Num2},
                                      {6, Key::Down, Key::Num8},
                                      {2, Key::Left, Key::Num4},
                                      {5, Key::Right, Key::Num6},
                                      {8, Key::Fire, Key::Num5}};
constexpr int kGameA = 9;

std::optional<int> parseSide(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    int side = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, side).ptr != end) return std::nullopt;
    if (side < ScreenSize::kMinSide || side > ScreenSize::kMaxSide) return std::nullopt;
    return side;
}

}  // namespace

std::optional<ScreenSize> parseScreenSize(std::string_view text) {
    const size_t cross = text.find_first_of("xX*,");
    if (cross == std::string_view::npos) return std::nullopt;
    const auto width = parseSide(text.substr(0, cross));
    const auto height = parseSide(text.substr(cross + 1));
    if (!width || !height) return std::nullopt;
    return ScreenSize{*width, *height};
}

std::string toString(ScreenSize size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

int Handset::keyCode(Key key) const {
    if (key == Key::Star) return '*';
    if (key == Key::Pound) return '#';
    if (key <= Key::Num9) return '0' + static_cast<int>(key);
    return controlKeyCodes[static_cast<int>(key) - static_cast<int>(Key::Up)];
}

std::optional<Key> Handset::keyWithCode(int code) const {
    for (size_t index = 0; index < kKeyCount; ++index) {
        if (keyCode(static_cast<Key>(index)) == code) return static_cast<Key>(index);
    }
    return std::nullopt;
}

int Handset::gameAction(int code) const {
    const std::optional<Key> key = keyWithCode(code);
    for (const ActionKeys& keys : kActionKeys) {
        if (key == keys.control || key == keys.digit) return keys.action;
    }
    for (size_t index = 0; index < gameKeys.size(); ++index) {
        if (key == gameKeys[index]) return kGameA + static_cast<int>(index);
    }
    return 0;
}

std::optional<int> Handset::keyCodeOfAction(int action) const {
    for (const ActionKeys& keys : kActionKeys) {
        if (action == keys.action) return keyCode(keys.control);
    }
    if (action < kGameA || action >= kGameA + static_cast<int>(gameKeys.size())) return std::nullopt;
    return keyCode(gameKeys[action - kGameA]);
}

std::array<int, 3> Handset::fontHeights() const {
    if (fixedFontHeights) return *fixedFontHeights;
    const int side = std::min(screen.width, screen.height);
    // Many games place text by fixed numbers. Fonts that are too small for them do no harm, and too large ones
    // overflow.
    if (side < 128) return {9, 10, 12};
    if (side < 176) return {11, 12, 15};
    if (side < 240) return {12, 14, 18};
    if (side < 320) return {14, 16, 20};
    if (side < 480) return {19, 22, 27};
    return {24, 28, 35};
}

bool Handset::hidesClass(std::string_view className) const {
    return std::ranges::any_of(hiddenClasses, [&](const std::string& prefix) { return className.starts_with(prefix); });
}

}  // namespace softkey::midp
