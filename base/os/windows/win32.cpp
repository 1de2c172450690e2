#include "base/os/windows/win32.h"

#include <algorithm>
#include <bit>

namespace softkey {
namespace win32 {
namespace {

constexpr wchar_t kEscapedBytes = 0xDC00;

bool isHighSurrogate(wchar_t unit) {
    return unit >> 10 == 0x36;
}

}  // namespace

std::wstring widen(std::string_view text) {
    std::wstring wide;
    while (!text.empty()) {
        const auto first = static_cast<uint8_t>(text.front());
        const int length = std::clamp<int>(std::countl_one(first), 1, std::min<size_t>(text.size(), 4));
        wchar_t units[2] = {first};
        const int count =
            first < 0x80 ? 1 : MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), length, units, 2);
        wide += count > 0 ? std::wstring(units, count) : std::wstring(1, kEscapedBytes + first);
        text.remove_prefix(count > 0 ? length : 1);
    }
    return wide;
}

std::string narrow(std::wstring_view text) {
    std::string bytes;
    while (!text.empty()) {
        const wchar_t first = text.front();
        const int length = isHighSurrogate(first) && text.size() > 1 && text[1] >> 10 == 0x37 ? 2 : 1;
        char character[4] = {static_cast<char>(first)};
        const bool isByte = first < 0x80 || (first >= kEscapedBytes + 0x80 && first <= kEscapedBytes + 0xFF);
        bytes.append(character,
                     isByte ? 1 : WideCharToMultiByte(CP_UTF8, 0, text.data(), length, character, 4, nullptr, nullptr));
        text.remove_prefix(length);
    }
    return bytes;
}

std::error_code lastError() {
    const DWORD number = GetLastError();
    if (number == ERROR_PATH_NOT_FOUND || number == ERROR_INVALID_NAME)
        return std::make_error_code(std::errc::no_such_file_or_directory);
    if (number == ERROR_HANDLE_DISK_FULL) return std::make_error_code(std::errc::no_space_on_device);
    if (number == ERROR_SHARING_VIOLATION) return std::make_error_code(std::errc::device_or_resource_busy);
    const std::error_condition condition = std::system_category().default_error_condition(static_cast<int>(number));
    return {condition.value(), condition.category()};
}

FileDescriptor openFile(const std::wstring& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags) {
    return own(CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr));
}

}  // namespace win32

void FileDescriptor::closeFile(int number) {
    CloseHandle(win32::handleOf(number));
}

bool FileDescriptor::writeAll(std::string_view content) const {
    constexpr size_t kMostAtOnce = 1 << 24;
    while (number_ >= 0 && !content.empty()) {
        DWORD count = 0;
        if (!WriteFile(win32::handleOf(number_), content.data(), std::min(content.size(), kMostAtOnce), &count,
                       nullptr))
            return false;
        content.remove_prefix(count);
    }
    return number_ >= 0;
}

}  // namespace softkey
