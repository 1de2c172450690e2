#pragma once

// Names from a JAR or a script that become the names of files. Windows takes "con.txt" for a device, "a:b" for a stream
// within the file "a", "a\b" for two names and "a." for "a".

#include <string>
#include <string_view>

namespace softkey {

// Spells with "%XX" each character that would keep Windows from taking a name as that of a plain file. The names of a
// path, between its slashes, are treated each on its own.
std::string escapeForWindows(std::string_view path);
// Undoes that, and leaves alone a name that it cannot have given.
std::string unescapeFromWindows(std::string_view name);

// The same on Windows. Other systems take any name.
std::string pathOnDisk(std::string_view path);
std::string nameFromDisk(std::string_view name);

inline bool isPlainOnDisk(std::string_view path) {
    return pathOnDisk(path) == path;
}

}  // namespace softkey
