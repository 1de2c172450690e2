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
    bool slowDisplay = false;
    bool canvasFillsScreen = false;
    bool repeatAsPress = false;
    bool immediateRepaint = false;
    bool noHideNotify = false;
    bool m3gIgnoreUnbound = false;
    bool m3gMoveChildren = false;
    bool resourceEndsWithZero = false;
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
    {"slow-display", &Quirks::slowDisplay, "Show 20 frames a second, not 60, for a game that runs too fast"},
    {"canvas-fills-screen", &Quirks::canvasFillsScreen, "Give a Canvas the whole screen, with no soft-key bar"},
    {"repeat-as-press", &Quirks::repeatAsPress, "Deliver a held key's repeats to keyPressed"},
    {"immediate-repaint", &Quirks::immediateRepaint, "Paint inside repaint() instead of queueing it"},
    {"no-hide-notify", &Quirks::noHideNotify, "Do not call hideNotify when the game itself changes screen"},
    {"m3g-ignore-unbound", &Quirks::m3gIgnoreUnbound, "Ignore 3D drawing when no target is bound, instead of failing"},
    {"m3g-move-children", &Quirks::m3gMoveChildren,
     "Let Group.addChild take a node from its parent, instead of failing"},
    {"resource-ends-with-zero", &Quirks::resourceEndsWithZero, "A resource: stream gives 0 at its end, as on Siemens"},
};

}  // namespace softkey::midp
