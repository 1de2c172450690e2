#pragma once

#include "host/desktop/dialog.h"
#include "jsr82/pairing.h"

namespace softkey::host {

// Closing it refuses. It closes by itself if the device gives up.
std::unique_ptr<Dialog> pairingDialog(std::shared_ptr<bluetooth::PairingQuestion> question);

}  // namespace softkey::host
