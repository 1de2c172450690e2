#pragma once

// Windows' own header, and what every use of it needs.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

#include "base/os/file_descriptor.h"

namespace softkey::win32 {

// A byte that is not UTF-8 becomes a lone surrogate, which narrow() turns back into that byte.
std::wstring widen(std::string_view text);
std::string narrow(std::wstring_view text);

// GetLastError, as an errno where there is one that means the same.
std::error_code lastError();

inline HANDLE handleOf(int number) {
    return LongToHandle(number);
}
inline HANDLE handleOf(const FileDescriptor& file) {
    return handleOf(file.get());
}
// Windows has two values for a failure, and both give an empty result.
inline FileDescriptor own(HANDLE handle) {
    return FileDescriptor(handle ? HandleToLong(handle) : -1);
}

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
FileDescriptor openFile(const std::wstring& path, DWORD access, DWORD sharing, DWORD creation, DWORD flags = 0);

// Calls one of the many functions that take a buffer and its size and give the text's length. Empty on failure.
template <class Call>
std::wstring textFrom(Call call) {
    constexpr DWORD kLongestText = 1 << 15;
    std::wstring text(kLongestText, L'\0');
    const DWORD length = call(text.data(), kLongestText);
    return text.substr(0, length < kLongestText ? length : 0);
}

}  // namespace softkey::win32
