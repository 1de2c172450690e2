#pragma once

#include <string>
#include <string_view>

#include "host/core/session/console.h"

namespace softkey::host {

// A Console::Writer that prints the game's output to stdout, and all else to stderr.
void writeToTerminal(Console::Stream stream, const std::string& line);

// Prints "softkey: MESSAGE" to stderr.
void tell(std::string_view message);

}  // namespace softkey::host
