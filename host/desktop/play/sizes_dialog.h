#pragma once

#include "host/desktop/dialog.h"
#include "host/desktop/play/size_preview.h"

namespace softkey::host {

// The game on each of its likely screens, side by side. `choose` is called after it has closed.
std::unique_ptr<Dialog> sizesDialog(Playthrough playthrough, std::function<void(midp::ScreenSize)> choose);

}  // namespace softkey::host
