#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace softkey::vm::cldc {

// Character.digit: -1 for something that is no digit in that radix.
int32_t digitValue(char16_t character, int32_t radix);

// A radix outside 2 to 36 means 10.
std::string integerToText(int64_t number, int32_t radix);
// Takes numbers from -maximum - 1 to maximum. As in CLDC, a plus sign is refused.
std::optional<int64_t> parseInteger(std::u16string_view text, int32_t radix, int64_t maximum);

// Float.toString and Double.toString: the fewest digits that tell the number from its neighbours.
template <class Real>
std::string realToText(Real number);
template <class Real>
std::optional<Real> parseReal(std::string_view text);

}  // namespace softkey::vm::cldc
