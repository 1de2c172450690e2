#pragma once

#include "midp/saves/database.h"
#include "midp/saves/entries.h"

namespace softkey::midp {

// The numbers are part of the file format.
enum class Version1Slot { Saves = 0, Backup = 1 };

// Reads the record stores of a file that Softkey 0.2.0 wrote. If it throws, `into` keeps what came before.
void readVersion1(Database& database, Version1Slot slot, SavesContents& into);

}  // namespace softkey::midp
