#include "host/core/settings/folders.h"

#include "base/os/environment.h"
#include "base/os/paths.h"

namespace softkey::host {
namespace {

std::string ownFolder(const char* variable, UserFolder usual) {
    const std::filesystem::path chosen = toPath(environmentVariable(variable));
    return (chosen.has_root_directory() ? pathText(chosen) : userFolder(usual)) + "/softkey";
}

}  // namespace

std::string homeFolder() {
    return userFolder(UserFolder::Home);
}

std::string configFolder() {
    return ownFolder("XDG_CONFIG_HOME", UserFolder::Config);
}

std::string dataFolder() {
    return ownFolder("XDG_DATA_HOME", UserFolder::Data);
}

std::string cacheFolder() {
    return ownFolder("XDG_CACHE_HOME", UserFolder::Cache);
}

std::string phoneFolder(const std::string& data, int number) {
    return data + "/phone-" + std::to_string(number);
}

}  // namespace softkey::host
