#pragma once

#include "midp/saves/saves_search.h"

namespace softkey::midp {

// Makes the file hold what was found: it makes a new one, replaces a damaged one, upgrades one of version 1, takes in
// the folder of files and notes the build. After a kill or a SavesError, findSaves finds the same again. The caller
// holds the folder's lock.
void settleSaves(FoundSaves& found, const BuildTraits& build);

}  // namespace softkey::midp
