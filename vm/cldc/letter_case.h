#pragma once

namespace softkey::vm::cldc {

// For Latin-1, Latin Extended-A, Greek and Cyrillic. A letter of Latin-1 stays in Latin-1, as on phones, because games
// index 256-entry font tables with the result.
char16_t toLowerCase(char16_t letter);
char16_t toUpperCase(char16_t letter);
bool isLowerCase(char16_t letter);

}  // namespace softkey::vm::cldc
