#include "base/os/environment.h"

#include <cstdlib>

namespace softkey {

std::string environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    return value ? value : "";
}

void setEnvironmentVariable(const char* name, const std::string& value) {
    if (value.empty()) {
        unsetenv(name);
    } else {
        setenv(name, value.c_str(), 1);
    }
}

std::string userFolder(UserFolder kind) {
    // In the order of UserFolder.
    constexpr const char* kBelowHome[] = {"", "/Pictures", "/.config", "/.local/share", "/.cache"};
    const char* const home = std::getenv("HOME");
    return std::string(home ? home : ".") + kBelowHome[static_cast<int>(kind)];
}

}  // namespace softkey
