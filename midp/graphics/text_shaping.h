#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace softkey::midp {

// A line that holds Arabic or Hebrew as it is drawn: from left to right, with each Arabic letter in the form that joins
// it to its neighbours. Gives nothing for a line that is drawn as it stands.
std::optional<std::u16string> shapeLine(std::u16string_view text);

}  // namespace softkey::midp
