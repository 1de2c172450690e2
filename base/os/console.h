#pragma once

#include <string>
#include <vector>

namespace softkey {

// Takes main's parameters, and gives what follows the program's name, in UTF-8.
std::vector<std::string> programArguments(int count, char** arguments);

// Makes stdout and stderr take UTF-8 as it is, and reach the terminal that started the program, if one did.
void connectToTerminal();
bool isStderrATerminal();
// Shows a message in a box of its own if stderr leads nowhere, as after a double click on Windows.
void alertIfUnheard(const std::string& message);

}  // namespace softkey
