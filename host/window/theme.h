#pragma once

#include <imgui.h>

namespace softkey::host {

inline constexpr float kTextSize = 16;

inline constexpr ImU32 kBackdrop = IM_COL32(19, 21, 27, 255);
inline constexpr ImU32 kPanel = IM_COL32(29, 32, 41, 255);
inline constexpr ImU32 kRaised = IM_COL32(45, 50, 63, 255);
inline constexpr ImU32 kHovered = IM_COL32(62, 68, 86, 255);
// Behind text that lies over a game.
inline constexpr ImU32 kShade = IM_COL32(8, 9, 12, 228);
inline constexpr ImU32 kInk = IM_COL32(232, 234, 240, 255);
inline constexpr ImU32 kFaintInk = IM_COL32(152, 159, 176, 255);
inline constexpr ImU32 kAccent = IM_COL32(255, 180, 60, 255);
inline constexpr ImU32 kAlarm = IM_COL32(255, 138, 118, 255);

void applyTheme(float zoom);

}  // namespace softkey::host
