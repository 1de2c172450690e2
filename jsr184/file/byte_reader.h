#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>

#include "base/types.h"
#include "vm/native/java_error.h"

namespace softkey::m3g {

// Reads the format's fundamental types. Faults are IOExceptions.
class ByteReader {
public:
    explicit ByteReader(ByteView data) : data_(data) {}

    size_t remaining() const { return data_.size(); }

    ByteView take(uint64_t length) {
        expect(length);
        const ByteView taken = data_.first(length);
        data_ = data_.subspan(length);
        return taken;
    }
    // Checks a count before memory is set aside for it.
    void expect(uint64_t length) const {
        if (length > data_.size()) throw vm::IoError("the data ends too soon");
    }

    template <class T>
    T number() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }
    uint8_t byte() { return number<uint8_t>(); }
    int32_t int32() { return number<int32_t>(); }
    uint32_t uint32() { return number<uint32_t>(); }
    float real() {
        const auto value = number<float>();
        if (!std::isfinite(value)) throw vm::IoError("a number is infinite or NaN");
        return value;
    }
    bool boolean() {
        const uint8_t value = byte();
        if (value > 1) throw vm::IoError("a boolean is neither 0 nor 1");
        return value == 1;
    }
    ByteView byteArray() { return take(uint32()); }
    // The end of the data stands in for a missing terminator.
    std::string string() {
        std::string text(data_.begin(), std::ranges::find(data_, 0));
        take(std::min(text.size() + 1, data_.size()));
        return text;
    }

private:
    ByteView data_;
};

}  // namespace softkey::m3g
