#pragma once

#include "midp/suite/jar.h"

namespace softkey::midp {

// Whether a message in the classes says that the screen is too large.
bool complainsOfLargeScreen(const Jar& jar);

}  // namespace softkey::midp
