#pragma once

#include <algorithm>
#include <string_view>

#include "base/os/files.h"

namespace softkey::midp {

// Reads big-endian data that may stop short. Past the end it gives zeros, and overran() says so.
class ByteCursor {
public:
    struct Chunk {
        std::string_view tag;
        ByteView body;
    };

    explicit ByteCursor(ByteView bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }
    bool overran() const { return overran_; }
    ByteView rest() const { return rest_; }
    uint8_t peek() const { return atEnd() ? 0 : rest_.front(); }

    ByteView take(size_t count) {
        overran_ |= count > rest_.size();
        const ByteView taken = rest_.first(std::min(count, rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    uint8_t byte() {
        const uint8_t value = peek();
        take(1);
        return value;
    }
    uint32_t number(int bytes) {
        uint32_t value = 0;
        while (bytes-- > 0) value = value << 8 | byte();
        return value;
    }
    // MIDI's variable-length quantity.
    uint32_t quantity() {
        uint32_t value = 0;
        for (int i = 0; i < 4; ++i) {
            const uint8_t part = byte();
            value = value << 7 | (part & 0x7F);
            if (part < 0x80) break;
        }
        return value;
    }
    // A four-letter tag, a size and as much of the body as there is.
    Chunk chunk() {
        const std::string_view tag = asText(take(4));
        return {tag, take(number(4))};
    }

private:
    ByteView rest_;
    bool overran_ = false;
};

// The same for fields that are not whole bytes, most significant bit first.
class BitCursor {
public:
    explicit BitCursor(ByteView bytes) : bytes_(bytes) {}

    bool overran() const { return position_ > bytes_.size() * 8; }
    void skipToByte() { position_ = (position_ + 7) / 8 * 8; }
    uint32_t bits(int count) {
        uint32_t value = 0;
        for (; count > 0; --count, ++position_) {
            const uint8_t byte = position_ / 8 < bytes_.size() ? bytes_[position_ / 8] : 0;
            value = value << 1 | (byte >> (7 - position_ % 8) & 1);
        }
        return value;
    }

private:
    ByteView bytes_;
    size_t position_ = 0;
};

}  // namespace softkey::midp
