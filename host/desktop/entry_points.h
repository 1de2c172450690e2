#pragma once

#include "host/run/run_options.h"

namespace softkey::host {

// Both open the window, and give the exit status when it has closed.

// Plays a run until it ends.
int playInWindow(const RunOptions& options);
// Shows the library. Folders among `files` are added to it; one game is played at once.
int showLibraryWindow(const std::vector<std::string>& files);

}  // namespace softkey::host
