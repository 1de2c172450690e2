#pragma once

#include <string>

#include "host/workbench/explorer/run_observer.h"

namespace softkey::host {

// Why the screen seems not to be the one that the game was made for, or empty if nothing says so.
std::string whyScreenIsWrong(const Observations& seen, const Phone& phone);

}  // namespace softkey::host
