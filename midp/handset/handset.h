#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "midp/handset/key.h"
#include "midp/handset/quirks.h"

namespace softkey {
class Archive;
}

namespace softkey::midp {

struct ScreenSize {
    static constexpr int kMinSide = 32;
    static constexpr int kMaxSide = 2048;

    int width = 240;
    int height = 320;

    bool operator==(const ScreenSize&) const = default;
};

// Reads "240x320". Gives nothing for other text, or for a side beyond the limits.
std::optional<ScreenSize> parseScreenSize(std::string_view text);
std::string toString(ScreenSize size);

// The phone model that a game is shown. Natives reach it as vm.service<Handset>(); it never changes during a run.
struct Handset {
    static constexpr int kLowestFont = 6;
    static constexpr int kHighestFont = 96;

    std::string name;
    std::string description;
    ScreenSize screen;
    bool touch = true;
    // The codes of Up, Down, Left, Right, Fire, Soft1, Soft2 and Clear. MIDP fixes those of the other keys.
    std::array<int, 8> controlKeyCodes{-1, -2, -3, -4, -5, -6, -7, -8};
    // The keys that mean GAME_A to GAME_D.
    std::array<Key, 4> gameKeys{Key::Num7, Key::Num9, Key::Star, Key::Pound};
    // Line heights of the small, medium and large fonts. Without them, they follow the screen.
    std::optional<std::array<int, 3>> fixedFontHeights;
    std::map<std::string, std::string, std::less<>> properties;
    // Class.forName denies library classes whose names begin with one of these, such as "com/siemens/".
    std::vector<std::string> hiddenClasses;
    Quirks quirks;

    int keyCode(Key key) const;
    std::optional<Key> keyWithCode(int code) const;
    // Canvas.getGameAction: 0 for a code that has none.
    int gameAction(int code) const;
    // Canvas.getKeyCode: nothing for a number that is not a game action.
    std::optional<int> keyCodeOfAction(int action) const;
    std::array<int, 3> fontHeights() const;
    bool hidesClass(std::string_view className) const;

    // A state holds all of it, since the profile of its name may change in a later release.
    void serialize(Archive& archive);
};

}  // namespace softkey::midp
