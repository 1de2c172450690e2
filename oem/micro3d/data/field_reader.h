#pragma once

#include <fmt/core.h>

#include "oem/micro3d/fixed_point.h"
#include "oem/micro3d/work.h"

namespace softkey::micro3d {

inline void requireOfFile(bool condition, const char* fault) {
    if (!condition) throw EngineError(fault);
}

// Reads the fields of MBAC and MTRA files, which are packed from the lowest bit of each byte.
class FieldReader {
public:
    static constexpr uint32_t kWidestField = 25;

    explicit FieldReader(ByteView bytes) : start_(bytes.begin()), bytes_(bytes) {}

    Bytes bytesRead() const { return {start_, bytes_.begin()}; }

    uint32_t bits(uint32_t width) {
        requireOfFile(width <= kWidestField, "a field is wider than 25 bits");
        for (; heldCount_ < width; heldCount_ += 8) {
            requireOfFile(!bytes_.empty(), "it is truncated");
            held_ |= uint64_t{bytes_.front()} << heldCount_;
            bytes_ = bytes_.subspan(1);
        }
        const auto value = static_cast<uint32_t>(held_ & ((1U << width) - 1));
        held_ >>= width;
        heldCount_ -= width;
        return value;
    }
    int32_t signedBits(uint32_t width) { return static_cast<int32_t>(bits(width) << (32 - width)) >> (32 - width); }
    void skipToByte() { bits(heldCount_); }

    uint8_t u8() { return bits(8); }
    uint16_t u16() { return bits(16); }
    uint32_t u32() {
        const uint32_t low = u16();
        return low | uint32_t{u16()} << 16;
    }
    int16_t s16() { return static_cast<int16_t>(u16()); }
    Vec3 vector(uint32_t width = 16) {
        Vec3 result;
        for (int axis = 0; axis < 3; ++axis) result[axis] = static_cast<float>(signedBits(width));
        return result;
    }
    Mat4 matrix() {
        std::array<int32_t, kMatrixSize> values{};
        for (int32_t& value : values) value = s16();
        return matrixFrom(values);
    }

    // Reads the start of a file, which is the first two letters of its format and then the version.
    int version(std::string_view format) {
        if (!format.starts_with(std::string{static_cast<char>(u8()), static_cast<char>(u8())})) {
            throw EngineError(fmt::format("it is not an {} file, or its game keeps it scrambled", format));
        }
        const int version = u16();
        if (version < 2 || version > 5) throw EngineError(fmt::format("its version is {}, and not 2 to 5", version));
        return version;
    }

private:
    ByteView::iterator start_;
    ByteView bytes_;
    uint64_t held_ = 0;
    uint32_t heldCount_ = 0;
};

}  // namespace softkey::micro3d
