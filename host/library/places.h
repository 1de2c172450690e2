#pragma once

#include <string>

namespace softkey::host {

// The samples that came with this program: beside it in a build folder, or installed.
std::string samplesFolder();
// Absolute, and with links resolved, so that one file has one name.
std::string canonicalPath(const std::string& path);

}  // namespace softkey::host
