#pragma once

#include "host/inspector/tab.h"

namespace softkey::host::inspector {

// The number that a player typed, as a script would spell it. Nothing if it is none.
std::optional<std::string> typedNumber(std::string_view text);
// Says whether Enter was pressed. What is not a number shows in red.
bool numberField(const char* id, std::string& text, const char* hint, float width);
// Cuts a path short at its start, since its end says the most.
std::string fittedPath(std::string path, float width);
// "not there" while the path leads to no number.
std::string currentValueAt(const Subject& subject, const std::string& path);

}  // namespace softkey::host::inspector
