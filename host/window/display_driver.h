#pragma once

namespace softkey::host {

// Sets the hints by which SDL draws well on this system. Call it before SDL's video starts, and before any thread does.
void chooseDisplayDriver();

}  // namespace softkey::host
