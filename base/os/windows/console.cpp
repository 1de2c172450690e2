#include "base/os/console.h"

#include "base/os/windows/win32.h"
// These need Windows' own header first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <cstdlib>

namespace softkey {
namespace {

bool leadsSomewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// The C library set its streams up before there was a console.
void reopenOnConsole(FILE* file, DWORD stream) {
    if (!std::freopen("CONOUT$", "w+b", file)) return;
    SetStdHandle(stream, reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))));
}

}  // namespace

std::vector<std::string> programArguments(int /*count*/, char** /*arguments*/) {
    int count = 0;
    wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(win32::narrow(wide[index]));
    LocalFree(wide);
    return arguments;
}

// The program is marked as one with windows, so that Windows opens no console for it, nor gives it its parent's.
void connectToTerminal() {
    const HANDLE given[] = {GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)};
    const auto isRedirected = [](HANDLE handle) {
        return GetFileType(handle) == FILE_TYPE_DISK || GetFileType(handle) == FILE_TYPE_PIPE;
    };
    const bool keeps[] = {isRedirected(given[0]), isRedirected(given[1])};
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        for (const int index : {0, 1}) {
            const DWORD stream = index == 0 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
            DWORD mode = 0;
            // What is a device but no console is NUL.
            const bool isNul = GetFileType(given[index]) == FILE_TYPE_CHAR && !GetConsoleMode(given[index], &mode);
            if (keeps[index] || isNul) {
                SetStdHandle(stream, given[index]);
            } else {
                reopenOnConsole(index == 0 ? stdout : stderr, stream);
            }
        }
    }
    for (FILE* const file : {stdin, stdout, stderr}) {
        if (_fileno(file) >= 0) _setmode(_fileno(file), _O_BINARY);
    }
    // Unlike others, this C library holds stderr back where it is no console.
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // The progress bar redraws its line with escape sequences.
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // The code page belongs to the console, and would outlast the program.
    static const UINT kFormerCodePage = GetConsoleOutputCP();
    if (kFormerCodePage == CP_UTF8 || !SetConsoleOutputCP(CP_UTF8)) return;
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(kFormerCodePage);
    });
}

bool isStderrATerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void alertIfUnheard(const std::string& message) {
    if (!leadsSomewhere(STD_ERROR_HANDLE))
        MessageBoxW(nullptr, win32::widen(message).c_str(), L"Softkey", MB_ICONERROR);
}

}  // namespace softkey
