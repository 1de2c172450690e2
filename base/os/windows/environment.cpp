#include "base/os/environment.h"

#include "base/os/paths.h"
#include "base/os/windows/win32.h"
// These need Windows' own header first.
#include <shlobj.h>

#include <cstdlib>

namespace softkey {

std::string environmentVariable(const char* name) {
    const std::wstring wide = win32::widen(name);
    return win32::narrow(
        win32::textFrom([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wide.c_str(), text, size); }));
}

void setEnvironmentVariable(const char* name, const std::string& value) {
    // This sets the C library's copy too, which other libraries read.
    _wputenv_s(win32::widen(name).c_str(), win32::widen(value).c_str());
}

std::string userFolder(UserFolder kind) {
    // In the order of UserFolder.
    const KNOWNFOLDERID folders[] = {FOLDERID_Profile, FOLDERID_Pictures, FOLDERID_RoamingAppData,
                                     FOLDERID_RoamingAppData, FOLDERID_LocalAppData};
    wchar_t* found = nullptr;
    const HRESULT result = SHGetKnownFolderPath(folders[static_cast<int>(kind)], KF_FLAG_DONT_VERIFY, nullptr, &found);
    const std::string path = SUCCEEDED(result) ? pathText(found) : ".";
    CoTaskMemFree(found);
    return path;
}

}  // namespace softkey
