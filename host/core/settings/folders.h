#pragma once

#include <string>

namespace softkey::host {

std::string homeFolder();
// The folder "softkey" in $XDG_CONFIG_HOME, $XDG_DATA_HOME and $XDG_CACHE_HOME, or else where the system keeps
// such files. They may not exist yet.
std::string configFolder();
std::string dataFolder();
std::string cacheFolder();

// Where a phone keeps its saves, within a data folder.
std::string phoneFolder(const std::string& data, int number);

}  // namespace softkey::host
