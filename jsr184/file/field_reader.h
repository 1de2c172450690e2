#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include "base/byte_reader.h"
#include "vm/native/java_error.h"

namespace softkey::m3g {

[[noreturn]] inline void throwDataEndsTooSoon() {
    throw vm::IoError("the data ends too soon");
}

// Reads the format's fundamental types. Faults are IOExceptions.
class FieldReader : public ByteReader<std::endian::little, throwDataEndsTooSoon> {
public:
    using ByteReader::ByteReader;

    float real() {
        const float value = f32();
        if (!std::isfinite(value)) throw vm::IoError("a number is infinite or NaN");
        return value;
    }
    bool boolean() {
        const uint8_t value = u8();
        if (value > 1) throw vm::IoError("a boolean is neither 0 nor 1");
        return value == 1;
    }
    ByteView byteArray() { return take(u32()); }
    // The end of the data stands in for a missing terminator.
    std::string string() {
        const ByteView left = rest();
        std::string text(left.begin(), std::ranges::find(left, 0));
        take(std::min(text.size() + 1, left.size()));
        return text;
    }
};

}  // namespace softkey::m3g
