#pragma once

#include <string_view>

namespace softkey::midp {

// Behaviour on which games or handsets disagree. The defaults suit most games.
struct Quirks {
    bool pauseWhenHidden = false;
    bool newestRecordFirst = false;
    bool ignoreBadImageDraws = false;
    bool drawRgbIgnoresTranslation = false;
    bool regionIgnoresNegativeTranslation = false;
    bool nokiaPixelsHaveAlpha = false;
    bool smoothText = true;
};

struct QuirkInfo {
    std::string_view name;
    bool Quirks::*value;
    std::string_view description;
};

// Profiles, settings files and the settings dialog all go by this table.
inline constexpr QuirkInfo kQuirks[] = {
    {"pause-when-hidden", &Quirks::pauseWhenHidden, "Call pauseApp and startApp when the game leaves and returns"},
    {"newest-record-first", &Quirks::newestRecordFirst, "Enumerate unsorted records from the newest to the oldest"},
    {"ignore-bad-image-draws", &Quirks::ignoreBadImageDraws, "Skip null images and trim regions instead of throwing"},
    {"draw-rgb-ignores-translation", &Quirks::drawRgbIgnoresTranslation, "Graphics.drawRGB takes no translation"},
    {"region-ignores-negative-translation", &Quirks::regionIgnoresNegativeTranslation,
     "Graphics.drawRegion treats a negative translation as none"},
    {"nokia-pixels-have-alpha", &Quirks::nokiaPixelsHaveAlpha, "Give 4444, not 565, as Nokia's native pixel format"},
    {"smooth-text", &Quirks::smoothText, "Smooth the edges of text; games that recolour text need it off"},
};

}  // namespace softkey::midp
