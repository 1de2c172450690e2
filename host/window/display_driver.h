#pragma once

namespace softkey::host {

// Sets the hints by which SDL draws well on this system. Call it before SDL's video starts, and before any thread does.
// Gives false if the PC is known to have no GPU.
bool chooseDisplayDriver();

}  // namespace softkey::host
