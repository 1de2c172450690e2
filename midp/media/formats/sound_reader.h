#pragma once

#include <string_view>

#include "base/byte_reader.h"
#include "base/os/files.h"

namespace softkey::midp {

// Reads the fields that sound formats share. Past the end it gives zeros, and overran() says so.
class SoundReader : public LenientBigEndianReader {
public:
    struct Chunk {
        std::string_view tag;
        ByteView body;
    };

    explicit SoundReader(ByteView bytes) : ByteReader(bytes) {}

    // MIDI's variable-length quantity.
    uint32_t quantity() {
        uint32_t value = 0;
        for (int i = 0; i < 4; ++i) {
            const uint8_t part = u8();
            value = value << 7 | (part & 0x7F);
            if (part < 0x80) break;
        }
        return value;
    }
    // A four-letter tag, a size and as much of the body as there is.
    Chunk chunk() {
        const std::string_view tag = asText(take(4));
        return {tag, take(u32())};
    }
};

}  // namespace softkey::midp
