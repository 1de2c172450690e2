#pragma once

#include <memory>

#include "jsr82/pairing.h"
#include "jsr82/stack/radio.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

// The PC's own adapter: one named like hci0, or else the first that is on. Throws SetupError, or
// MissingLibraryError in a build without BlueZ.
std::unique_ptr<Radio> openBluezRadio(const std::string& adapter, const PairingOptions& pairing, const Notify& alert);

}  // namespace softkey::bluetooth
