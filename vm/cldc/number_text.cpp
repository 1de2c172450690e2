#include "vm/cldc/number_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace softkey::vm::cldc {
namespace {

bool isRadix(int32_t radix) {
    return radix >= 2 && radix <= 36;
}

struct Decimal {
    std::string digits;
    // Of the first digit.
    int exponent = 0;
};

template <class Real>
Decimal shortestDecimal(Real magnitude) {
    char text[40];
    char* end = std::to_chars(text, std::end(text), magnitude, std::chars_format::scientific).ptr;
    // Java prints two digits at least, and picks the closest two: 4.9E-324 and not 5.0E-324.
    if (text[1] != '.') end = std::to_chars(text, std::end(text), magnitude, std::chars_format::scientific, 1).ptr;
    char* mark = std::find(text, end, 'e');
    Decimal decimal{text[0] + std::string(text + 2, mark)};
    decimal.digits.erase(decimal.digits.find_last_not_of('0') + 1);
    std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, decimal.exponent);
    return decimal;
}

std::string withPoint(std::string digits, size_t wholeDigits) {
    if (digits.size() <= wholeDigits) digits.resize(wholeDigits + 1, '0');
    return digits.insert(wholeDigits, ".");
}

bool skipOneOf(std::string_view& text, std::string_view choices) {
    if (text.empty() || choices.find(text.front()) == std::string_view::npos) return false;
    text.remove_prefix(1);
    return true;
}

size_t skipDigits(std::string_view& text) {
    size_t count = 0;
    while (skipOneOf(text, "0123456789")) ++count;
    return count;
}

// Of a decimal literal that is not zero.
bool isAtLeastOne(std::string_view literal) {
    constexpr int64_t kFarOutOfRange = int64_t{1} << 40;
    const auto point = static_cast<int64_t>(std::min(literal.find_first_not_of("0123456789"), literal.size()));
    const auto firstDigit = static_cast<int64_t>(literal.find_first_not_of("0."));
    literal.remove_prefix(std::min(literal.find_first_of("eE"), literal.size()));
    skipOneOf(literal, "eE");
    const int sign = literal.starts_with('-') ? -1 : 1;
    skipOneOf(literal, "+-");
    int64_t exponent = 0;
    for (const char digit : literal.substr(0, literal.find_first_of("fFdD")))
        exponent = std::min(10 * exponent + (digit - '0'), kFarOutOfRange);
    return point - firstDigit + sign * exponent > 0;
}

bool isDecimalLiteral(std::string_view text) {
    size_t digits = skipDigits(text);
    if (skipOneOf(text, ".")) digits += skipDigits(text);
    if (skipOneOf(text, "eE")) {
        skipOneOf(text, "+-");
        if (skipDigits(text) == 0) return false;
    }
    skipOneOf(text, "fFdD");
    return digits > 0 && text.empty();
}

}  // namespace

int32_t digitValue(char16_t character, int32_t radix) {
    int32_t value = radix;
    if (character >= '0' && character <= '9') value = character - '0';
    if (character >= 'a' && character <= 'z') value = character - 'a' + 10;
    if (character >= 'A' && character <= 'Z') value = character - 'A' + 10;
    return isRadix(radix) && value < radix ? value : -1;
}

std::string integerToText(int64_t number, int32_t radix) {
    char text[65];
    return {text, std::to_chars(text, std::end(text), number, isRadix(radix) ? radix : 10).ptr};
}

std::optional<int64_t> parseInteger(std::u16string_view text, int32_t radix, int64_t maximum) {
    const bool negative = text.starts_with(u'-');
    if (negative) text.remove_prefix(1);
    if (text.empty()) return std::nullopt;
    const uint64_t limit = static_cast<uint64_t>(maximum) + (negative ? 1 : 0);
    uint64_t magnitude = 0;
    for (const char16_t character : text) {
        const int32_t digit = digitValue(character, radix);
        if (digit < 0 || magnitude > (limit - digit) / radix) return std::nullopt;
        magnitude = magnitude * radix + digit;
    }
    return static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
}

template <class Real>
std::string realToText(Real number) {
    if (std::isnan(number)) return "NaN";
    const std::string sign = std::signbit(number) ? "-" : "";
    if (std::isinf(number)) return sign + "Infinity";
    if (number == 0) return sign + "0.0";
    const auto [digits, exponent] = shortestDecimal(std::abs(number));
    if (exponent < -3 || exponent >= 7) return sign + withPoint(digits, 1) + "E" + std::to_string(exponent);
    if (exponent < 0) return sign + withPoint(std::string(-exponent, '0') + digits, 1);
    return sign + withPoint(digits, exponent + 1);
}

template <class Real>
std::optional<Real> parseReal(std::string_view text) {
    while (!text.empty() && static_cast<uint8_t>(text.front()) <= ' ') text.remove_prefix(1);
    while (!text.empty() && static_cast<uint8_t>(text.back()) <= ' ') text.remove_suffix(1);
    const Real sign = text.starts_with('-') ? -1 : 1;
    skipOneOf(text, "+-");
    if (text == "NaN") return std::numeric_limits<Real>::quiet_NaN();
    if (text == "Infinity") return sign * std::numeric_limits<Real>::infinity();
    if (!isDecimalLiteral(text)) return std::nullopt;
    Real magnitude = 0;
    const std::errc fault = std::from_chars(text.data(), text.data() + text.size(), magnitude).ec;
    if (fault == std::errc::result_out_of_range && isAtLeastOne(text))
        return sign * std::numeric_limits<Real>::infinity();
    return sign * magnitude;
}

template std::string realToText(float number);
template std::string realToText(double number);
template std::optional<float> parseReal(std::string_view text);
template std::optional<double> parseReal(std::string_view text);

}  // namespace softkey::vm::cldc
