#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "vm/support/types.h"

namespace softkey::bluetooth {

// Bytes from a peer that break their format.
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Reads big-endian fields. Running out of bytes is Malformed.
class WireReader {
public:
    explicit WireReader(ByteView bytes) : rest_(bytes) {}

    ByteView take(size_t count) {
        if (count > rest_.size()) throw Malformed("it is cut short");
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    uint64_t number(size_t width) {
        uint64_t value = 0;
        for (const uint8_t byte : take(width)) value = value << 8 | byte;
        return value;
    }
    ByteView rest() const { return rest_; }
    bool done() const { return rest_.empty(); }

private:
    ByteView rest_;
};

inline void putNumber(Bytes& out, uint64_t value, size_t width) {
    while (width-- > 0) out.push_back(static_cast<uint8_t>(value >> (8 * width)));
}

inline void putBytes(Bytes& out, ByteView bytes) {
    out.insert(out.end(), bytes.begin(), bytes.end());
}

inline Bytes copyOf(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

inline Bytes bytesOf(std::string_view text) {
    return {text.begin(), text.end()};
}

inline std::string textOf(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

}  // namespace softkey::bluetooth
