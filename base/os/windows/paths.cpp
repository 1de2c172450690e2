#include "base/os/paths.h"

#include <algorithm>

#include "base/os/windows/win32.h"

namespace softkey {

std::string pathText(const std::filesystem::path& path) {
    std::string text = win32::narrow(path.native());
    // In a path that begins so, Windows takes a slash for part of a name.
    if (!text.starts_with(R"(\\?\)")) std::ranges::replace(text, '\\', '/');
    return text;
}

std::filesystem::path toPath(std::string_view text) {
    return win32::widen(text);
}

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    return win32::textFrom(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
}

std::filesystem::path realPath(const std::filesystem::path& path, std::error_code& error) {
    const FileDescriptor file = win32::openFile(path, 0, win32::kShareAll, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    error = file ? std::error_code() : win32::lastError();
    if (!file) return {};
    const std::wstring real = win32::textFrom(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(win32::handleOf(file), text, size, 0); });
    constexpr std::wstring_view kShare = LR"(\\?\UNC\)";
    constexpr std::wstring_view kLocal = LR"(\\?\)";
    if (real.starts_with(kShare)) return LR"(\\)" + real.substr(kShare.size());
    if (real.starts_with(kLocal)) return real.substr(kLocal.size());
    // Some drives, such as RAM disks, cannot say.
    return absolutePath(path);
}

std::vector<std::string> rootFolders() {
    std::vector<std::string> roots;
    const DWORD drives = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if (drives >> (letter - 'A') & 1) roots.push_back({letter, ':', '/'});
    }
    return roots;
}

bool isHiddenFile(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return path.filename().native().starts_with(L'.') ||
           (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0);
}

}  // namespace softkey
