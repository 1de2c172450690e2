#include "base/os/scratch_folder.h"

#include <fmt/core.h>

#include <random>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/windows/win32.h"

namespace softkey {

ScratchFolder::ScratchFolder() {
    const std::string above =
        pathText(win32::textFrom([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); }));
    for (std::random_device random;;) {
        path_ = fmt::format("{}softkey-{:08x}", above, random());
        if (CreateDirectoryW(win32::widen(path_).c_str(), nullptr)) return;
        if (GetLastError() != ERROR_ALREADY_EXISTS) throwFileError(path_, "make", win32::lastError());
    }
}

}  // namespace softkey
