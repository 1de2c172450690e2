#pragma once

#include <imgui.h>

#include <optional>

#include "host/core/session/phone.h"
#include "host/window/bindings.h"
#include "host/window/gui.h"

namespace softkey::host {

inline constexpr float kKeypadWidthInEms = 15;

// Draws a phone's keypad, with its soft keys labelled, the PC's keys named and those that are down lit. Gives the key
// under the mouse while its button is held.
std::optional<midp::Key> drawKeypad(Gui& gui, const Bindings& bindings, Phone& phone, ImVec2 at, ImVec2 size);

}  // namespace softkey::host
