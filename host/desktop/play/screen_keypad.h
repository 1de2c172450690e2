#pragma once

#include <imgui.h>

#include <optional>

#include "host/core/session/phone.h"
#include "host/window/gui.h"

namespace softkey::host {

inline constexpr float kKeypadWidthInEms = 15;

// Draws a phone's keypad, with its soft keys labelled and the keys that are down lit. Gives the key under the mouse
// while its button is held.
std::optional<midp::Key> drawKeypad(Gui& gui, Phone& phone, ImVec2 at, ImVec2 size);

}  // namespace softkey::host
