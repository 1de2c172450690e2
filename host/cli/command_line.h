#pragma once

#include <string>
#include <vector>

namespace softkey::host {

// The whole program, given the arguments after its name. Gives the exit status.
int runCommandLine(std::vector<std::string> arguments);

}  // namespace softkey::host
