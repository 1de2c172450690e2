#pragma once

#include <string>

namespace softkey {

// Empty if it is not set.
std::string environmentVariable(const char* name);
// An empty value removes it.
void setEnvironmentVariable(const char* name, const std::string& value);

enum class UserFolder { Home, Pictures, Config, Data, Cache };

// Where this system keeps such files for the user. The last three are shared by all programs. It may not exist.
std::string userFolder(UserFolder kind);

}  // namespace softkey
