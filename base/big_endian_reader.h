#pragma once

#include "base/types.h"

namespace softkey {

// Reads big-endian values, and throws an Error at the end of the bytes.
template <class Error>
class BigEndianReader {
public:
    explicit BigEndianReader(ByteView bytes, size_t position = 0) : bytes_(bytes), position_(position) {}

    ByteView take(size_t count) {
        if (position_ > bytes_.size() || count > bytes_.size() - position_) throw Error("it is truncated");
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }
    uint64_t number(size_t width) {
        uint64_t value = 0;
        for (const uint8_t byte : take(width)) value = value << 8 | byte;
        return value;
    }
    uint8_t u8() { return take(1)[0]; }
    uint16_t u16() { return number(2); }
    uint32_t u32() { return number(4); }
    int32_t s8() { return static_cast<int8_t>(u8()); }
    int32_t s16() { return static_cast<int16_t>(u16()); }
    int32_t s32() { return static_cast<int32_t>(u32()); }

    size_t position() const { return position_; }
    ByteView rest() const { return atEnd() ? ByteView() : bytes_.subspan(position_); }
    bool atEnd() const { return position_ >= bytes_.size(); }

private:
    ByteView bytes_;
    size_t position_;
};

}  // namespace softkey
