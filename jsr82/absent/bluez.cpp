#include "base/missing_library.h"
#include "jsr82/bluez/bluez_radio.h"

namespace softkey::bluetooth {

std::unique_ptr<Radio> openBluezRadio(const std::string& /*adapter*/, const PairingOptions& /*pairing*/,
                                      const Notify& /*alert*/) {
    throw MissingLibraryError("--bluetooth bluez", "BlueZ");
}

}  // namespace softkey::bluetooth
