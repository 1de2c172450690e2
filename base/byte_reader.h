#pragma once

#include <algorithm>
#include <bit>

#include "base/types.h"

namespace softkey {

// Reads numbers and runs of bytes from data that may stop short. A read that passes the end calls kOnOverrun. If that
// returns, the missing bytes count as zeros. The aliases below are the usual choices.
template <std::endian kOrder, void (*kOnOverrun)()>
class ByteReader {
public:
    explicit ByteReader(ByteView bytes, size_t position = 0)
        : rest_(bytes.subspan(std::min(position, bytes.size()))), size_(bytes.size()) {}

    size_t position() const { return size_ - rest_.size(); }
    size_t remaining() const { return rest_.size(); }
    ByteView rest() const { return rest_; }
    bool atEnd() const { return rest_.empty(); }
    bool overran() const { return overran_; }
    // The next byte, or 0 at the end.
    uint8_t peek() const { return atEnd() ? 0 : rest_.front(); }

    // Checks a count before memory is set aside for it.
    void expect(uint64_t count) {
        if (count <= rest_.size()) return;
        overran_ = true;
        kOnOverrun();
    }
    ByteView take(uint64_t count) {
        expect(count);
        const ByteView taken = rest_.first(std::min<uint64_t>(count, rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    // An unsigned number of up to eight bytes.
    uint64_t number(size_t width) {
        const ByteView taken = take(width);
        uint64_t value = 0;
        for (size_t i = 0; i < width; ++i) {
            const size_t at = kOrder == std::endian::big ? i : width - 1 - i;
            value = value << 8 | (at < taken.size() ? taken[at] : 0);
        }
        return value;
    }
    template <class Integer>
    Integer integer() {
        return static_cast<Integer>(number(sizeof(Integer)));
    }
    uint8_t u8() { return integer<uint8_t>(); }
    uint16_t u16() { return integer<uint16_t>(); }
    uint32_t u32() { return integer<uint32_t>(); }
    uint64_t u64() { return integer<uint64_t>(); }
    int32_t s8() { return integer<int8_t>(); }
    int32_t s16() { return integer<int16_t>(); }
    int32_t s32() { return integer<int32_t>(); }
    float f32() { return std::bit_cast<float>(u32()); }

private:
    ByteView rest_;
    size_t size_;
    bool overran_ = false;
};

template <class Error>
[[noreturn]] void throwTruncated() {
    throw Error("it is truncated");
}
inline void ignoreOverrun() {}

// These throw an Error at the end of the bytes.
template <class Error>
using BigEndianReader = ByteReader<std::endian::big, throwTruncated<Error>>;
template <class Error>
using LittleEndianReader = ByteReader<std::endian::little, throwTruncated<Error>>;

// These give zeros there, for formats whose damaged files are still worth showing or playing.
using LenientBigEndianReader = ByteReader<std::endian::big, ignoreOverrun>;
using LenientLittleEndianReader = ByteReader<std::endian::little, ignoreOverrun>;

// One field of up to four bytes, read leniently from a known place.
inline uint32_t bigEndianAt(ByteView bytes, size_t position, size_t width) {
    return LenientBigEndianReader(bytes, position).number(width);
}
inline uint32_t littleEndianAt(ByteView bytes, size_t position, size_t width) {
    return LenientLittleEndianReader(bytes, position).number(width);
}
inline uint32_t byteAt(ByteView bytes, size_t position) {
    return position < bytes.size() ? bytes[position] : 0;
}

inline void appendBigEndian(Bytes& bytes, uint64_t value, size_t width) {
    while (width-- > 0) bytes.push_back(value >> 8 * width);
}
inline void appendLittleEndian(Bytes& bytes, uint64_t value, size_t width) {
    for (size_t i = 0; i < width; ++i) bytes.push_back(value >> 8 * i);
}

// Reads fields that are not whole bytes, most significant bit first. Past the end it gives zeros.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : bytes_(bytes) {}

    bool overran() const { return position_ > bytes_.size() * 8; }
    void skipToByte() { position_ = (position_ + 7) / 8 * 8; }
    uint32_t bits(int count) {
        uint32_t value = 0;
        for (; count > 0; --count, ++position_) {
            value = value << 1 | (byteAt(bytes_, position_ / 8) >> (7 - position_ % 8) & 1);
        }
        return value;
    }

private:
    ByteView bytes_;
    size_t position_ = 0;
};

}  // namespace softkey
