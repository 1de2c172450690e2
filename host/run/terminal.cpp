#include "host/run/terminal.h"

#include <cstdio>

namespace softkey::host {

void writeToTerminal(Console::Stream stream, const std::string& line) {
    FILE* const file = stream == Console::Stream::Out ? stdout : stderr;
    std::fputs((line + '\n').c_str(), file);
    std::fflush(file);
}

void tell(std::string_view message) {
    Console(writeToTerminal).say(message);
}

}  // namespace softkey::host
