#pragma once

#include <string>

#include "host/core/script/script.h"

namespace softkey::host {

// Throws UsageError if the script would save anything but .png files within its own folder, the temporary folder or
// `grantedFolder`, which may be empty. Each path that it saves to is replaced by the resolved one that was checked.
void confinePictures(Script& script, const std::string& grantedFolder, bool updatesScreens);

}  // namespace softkey::host
