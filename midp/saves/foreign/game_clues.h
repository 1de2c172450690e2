#pragma once

#include <set>
#include <string>

#include "midp/saves/identity.h"

namespace softkey::midp {

// What tells a game's saves from those of others, in another emulator's folder.
struct GameClues {
    std::set<SuiteName> names;
    std::string firstMidlet;
    // The string constants that are short enough to name a record store.
    std::set<std::u16string> texts;
    // Those of them that are paths of files in the JAR.
    std::set<std::u16string> paths;

    // Whether an emulator could have made this name of a folder from one of the game's.
    bool isCalled(std::string_view name) const;
    // Whether a class spells this name of a store, or all of it but a number at its end.
    bool mentions(const std::u16string& store) const;
};

GameClues cluesOf(const Suite& suite, const SavesKey& key);

inline constexpr size_t kLongestStoreName = 32;

// Leaves out what Windows and Android forbid in a file's name, as the other emulators do.
std::string withoutForbidden(std::string_view name);
// The digits at its end.
std::u16string numberAtEnd(const std::u16string& name);

}  // namespace softkey::midp
