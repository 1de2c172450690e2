// GCC 12.2's std::filesystem::path reads a narrow string as Latin-1 (its bug 95048), and any string turns into a path
// unnoticed. base/CMakeLists.txt has the linker put this in place of the conversion, so that it reads UTF-8.

#include <algorithm>
#include <locale>

#include "base/os/windows/win32.h"

extern "C" std::codecvt_base::result softkeyWidenPath(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* fromEnd, const char*& fromNext,
    wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result softkeyWidenPath(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                           const char* fromEnd, const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                           wchar_t*& toNext) {
    const std::wstring wide = softkey::win32::widen({from, fromEnd});
    if (std::ssize(wide) > toEnd - to) return std::codecvt_base::error;
    fromNext = fromEnd;
    toNext = std::ranges::copy(wide, to).out;
    return std::codecvt_base::ok;
}
