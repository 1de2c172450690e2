#include "base/os/file_status.h"

#include <fmt/core.h>

#include "base/os/error_text.h"
#include "base/os/files.h"
#include "base/os/windows/win32.h"

namespace softkey {

bool pathExists(const std::string& path) {
    return GetFileAttributesW(win32::widen(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

std::string fileStamp(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA status{};
    if (!GetFileAttributesExW(win32::widen(path).c_str(), GetFileExInfoStandard, &status)) return "absent";
    return fmt::format("{}@{}.{}", uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow,
                       status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime);
}

FileDescriptor tryToLock(const std::string& path) {
    // Others may still look at the file, and its holder may remove it.
    FileDescriptor file =
        win32::openFile(win32::widen(path), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS);
    if (file || GetLastError() == ERROR_SHARING_VIOLATION) return file;
    throw FileError(fmt::format("{}: {}", path, errorText(win32::lastError())));
}

}  // namespace softkey
