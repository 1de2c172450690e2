#include "host/run/terminal.h"

#include <cstdio>
#include <mutex>

#include "base/os/sandbox/sandbox.h"

namespace softkey::host {

void writeToTerminal(Console::Stream stream, const std::string& line) {
    FILE* const file = stream == Console::Stream::Out ? stdout : stderr;
    std::fputs((line + '\n').c_str(), file);
    std::fflush(file);
}

void tell(std::string_view message) {
    Console(writeToTerminal).say(message);
}

void tellIfSandboxIsWeak() {
    static std::once_flag told;
    std::call_once(told, [] {
        if (const std::string reason = whySandboxIsWeak(); !reason.empty())
            tell("games are not wholly in a sandbox, since " + reason);
    });
}

}  // namespace softkey::host
