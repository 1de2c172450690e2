#pragma once

// Softkey holds a path as text, which on Windows is UTF-8. There, std::filesystem::path neither turns into a string by
// itself nor takes bytes that are not UTF-8, as the names in a ZIP often are. These functions do both on every system.

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace softkey {

// With "/" between the names.
std::string pathText(const std::filesystem::path& path);
std::filesystem::path toPath(std::string_view text);

// These are std::filesystem's absolute and canonical, which in MinGW know neither network shares nor links.
std::filesystem::path absolutePath(const std::filesystem::path& path);
std::filesystem::path realPath(const std::filesystem::path& path, std::error_code& error);

// The tops of the file system: "/", or each drive.
std::vector<std::string> rootFolders();
// Whether a file manager leaves it out.
bool isHiddenFile(const std::filesystem::path& path);

}  // namespace softkey
