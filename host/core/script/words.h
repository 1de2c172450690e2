#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/types.h"

namespace softkey::host {

// Splits a script's line at spaces, up to a comment. Double quotes keep a word whole, and within them a backslash
// spells \", \\, \n, \r, \t and \b. Throws UsageError for a quote that is not closed.
std::vector<std::string> splitWords(std::string_view line);
// The inverse, for one word.
std::string quoteWord(std::string_view text);

// Throws UsageError.
Bytes fromBase64(std::string_view text);

}  // namespace softkey::host
