#pragma once

#include <string>
#include <string_view>

#include "host/core/session/console.h"

namespace softkey::host {

// A Console::Writer that prints the game's output to stdout, and all else to stderr.
void writeToTerminal(Console::Stream stream, const std::string& line);

// Prints "softkey: MESSAGE" to stderr.
void tell(std::string_view message);

// Tells, the first time only, if the kernel cannot make a whole sandbox. Workers leave it to the process that starts
// them.
void tellIfSandboxIsWeak();

}  // namespace softkey::host
