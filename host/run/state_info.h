#pragma once

#include <string>

namespace softkey::host {

// What `softkey info` prints of a state. A fault is a std::runtime_error that names the file and the cause.
std::string describeStateFile(const std::string& path, bool asJson);

}  // namespace softkey::host
