#include "base/os/folder_lock.h"

#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/os/windows/win32.h"

namespace softkey {

// Windows cannot lock a folder, so this is a mutex that is named after it. A holder that dies gives it up.
FolderLock::FolderLock(const std::string& path) {
    std::error_code absent;
    const std::string folder = pathText(realPath(toPath(path), absent));
    if (absent) return;
    const std::wstring name = win32::widen("Global\\softkey-folder-" + sha256Hex(asBytes(folder)));
    const HANDLE mutex = CreateMutexW(nullptr, FALSE, name.c_str());
    if (!mutex) return;
    WaitForSingleObject(mutex, INFINITE);
    folder_ = FileDescriptor(HandleToLong(mutex), [](int number) {
        ReleaseMutex(win32::handleOf(number));
        CloseHandle(win32::handleOf(number));
    });
}

}  // namespace softkey
