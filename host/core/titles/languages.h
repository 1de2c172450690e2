#pragma once

#include <string>
#include <vector>

#include "host/core/settings/game.h"

namespace softkey::host {

// Codes such as "en", from the file's name, the script of the game's name, or the names of its text files.
std::vector<std::string> languagesOf(const Game& game);

// Such as "English, French", or "7 languages".
std::string languageNames(const std::vector<std::string>& codes);
// "French" for "fr". An unknown code is given back.
std::string languageName(const std::string& code);

}  // namespace softkey::host
