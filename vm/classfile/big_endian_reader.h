#pragma once

#include "vm/support/types.h"

namespace softkey::vm {

// Reads big-endian values, and throws Error("truncated ...") at the end of the bytes.
template <class Error>
class BigEndianReader {
public:
    explicit BigEndianReader(ByteView bytes, size_t position = 0) : bytes_(bytes), position_(position) {}

    ByteView take(size_t count) {
        if (position_ > bytes_.size() || count > bytes_.size() - position_) throw Error("truncated data");
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }
    uint8_t u8() { return take(1)[0]; }
    uint16_t u16() {
        const ByteView bytes = take(2);
        return bytes[0] << 8 | bytes[1];
    }
    uint32_t u32() {
        const uint32_t high = u16();
        return high << 16 | u16();
    }
    int32_t s8() { return static_cast<int8_t>(u8()); }
    int32_t s16() { return static_cast<int16_t>(u16()); }
    int32_t s32() { return static_cast<int32_t>(u32()); }

    size_t position() const { return position_; }
    bool atEnd() const { return position_ >= bytes_.size(); }

private:
    ByteView bytes_;
    size_t position_;
};

}  // namespace softkey::vm
