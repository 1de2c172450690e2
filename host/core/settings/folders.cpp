#include "host/core/settings/folders.h"

#include <cstdlib>

namespace softkey::host {
namespace {

std::string xdgFolder(const char* variable, const char* belowHome) {
    const char* const chosen = std::getenv(variable);
    return (chosen && chosen[0] == '/' ? chosen : homeFolder() + "/" + belowHome) + "/softkey";
}

}  // namespace

std::string homeFolder() {
    const char* const home = std::getenv("HOME");
    return home ? home : ".";
}

std::string configFolder() {
    return xdgFolder("XDG_CONFIG_HOME", ".config");
}

std::string dataFolder() {
    return xdgFolder("XDG_DATA_HOME", ".local/share");
}

std::string cacheFolder() {
    return xdgFolder("XDG_CACHE_HOME", ".cache");
}

std::string phoneFolder(const std::string& data, int number) {
    return data + "/phone-" + std::to_string(number);
}

}  // namespace softkey::host
