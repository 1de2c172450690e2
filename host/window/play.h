#pragma once

#include "host/run/run_options.h"

namespace softkey::host {

// Plays a run in a window until it ends or the window is closed, and gives the exit status.
int playInWindow(RunOptions options);

}  // namespace softkey::host
