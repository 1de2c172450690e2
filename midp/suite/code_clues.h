#pragma once

#include <optional>
#include <span>

#include "midp/handset/handset.h"
#include "midp/suite/jar.h"

namespace softkey::midp {

// Whether a message in the classes says that the screen is too large.
bool complainsOfLargeScreen(const Jar& jar);

// A build for one handset has its screen's size compiled into each call such as setClip(0, 0, WIDTH, HEIGHT).
// Gives the candidate that clearly leads in those, if one does.
std::optional<ScreenSize> screenDrawnByCode(const Jar& jar, std::span<const ScreenSize> candidates);

}  // namespace softkey::midp
