#include "vm/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cfloat>
#include <charconv>
#include <cmath>
#include <cstring>

#include "vm/interpreter/arithmetic.h"

namespace softkey::vm {
namespace {

template <class Number>
bool parseAll(std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

int64_t nearestOfType(char type, int64_t number) {
    switch (type) {
        case 'Z': return number != 0;
        case 'B': return std::clamp<int64_t>(number, INT8_MIN, INT8_MAX);
        case 'C': return std::clamp<int64_t>(number, 0, UINT16_MAX);
        case 'S': return std::clamp<int64_t>(number, INT16_MIN, INT16_MAX);
        case 'I': return std::clamp<int64_t>(number, INT32_MIN, INT32_MAX);
        default: return number;
    }
}

}  // namespace

std::optional<Value> Value::parse(char type, std::string_view text) {
    if (text == "true" || text == "false") text = text == "true" ? "1" : "0";
    double real = 0;
    if (!Value{type}.isNumber() || !parseAll(text, real) || !std::isfinite(real)) return std::nullopt;
    if (type == 'D') return Value{type, std::bit_cast<uint64_t>(real)};
    if (type == 'F')
        return Value{type, std::bit_cast<uint32_t>(static_cast<float>(std::clamp<double>(real, -FLT_MAX, FLT_MAX)))};
    // A double lacks the last digits of a large long.
    int64_t whole = 0;
    if (!parseAll(text, whole)) whole = saturated<int64_t>(std::round(real));
    return Value{type, static_cast<uint64_t>(nearestOfType(type, whole))};
}

double Value::number() const {
    if (type == 'D') return std::bit_cast<double>(bits);
    if (type == 'F') return std::bit_cast<float>(static_cast<uint32_t>(bits));
    return static_cast<double>(static_cast<int64_t>(bits));
}

std::string Value::text() const {
    if (type == 'Z') return bits ? "true" : "false";
    if (type == 'F') return fmt::format("{}", static_cast<float>(number()));
    return type == 'D' ? fmt::format("{}", number()) : std::to_string(static_cast<int64_t>(bits));
}

Value Variable::read() const {
    uint64_t bits = 0;
    std::memcpy(&bits, address_, size_);
    switch (type_) {
        case 'B': return {type_, static_cast<uint64_t>(int64_t{static_cast<int8_t>(bits)})};
        case 'S': return {type_, static_cast<uint64_t>(int64_t{static_cast<int16_t>(bits)})};
        case 'I': return {type_, static_cast<uint64_t>(int64_t{static_cast<int32_t>(bits)})};
        default: return {type_, bits};
    }
}

void Variable::write(Value value) const {
    std::memcpy(address_, &value.bits, size_);
}

}  // namespace softkey::vm
