#pragma once

#include <optional>

#include "jsr82/stack/wire.h"

// The packets of IrOBEX 1.2. The sessions call back into the game at every step, so they are in Java.
namespace softkey::bluetooth::obex {

inline constexpr size_t kMaxPacket = 0xFFFF;

struct Header {
    uint8_t id;
    Bytes value;  // text is UTF-16BE, without its terminator

    bool operator==(const Header& other) const = default;
};

// Both throw Malformed.
Bytes encode(const Header& header);
std::vector<Header> decodeHeaders(ByteView bytes);

// Looks in the tag, length, value triples of a challenge or its response. Throws Malformed.
std::optional<ByteView> findTag(ByteView triples, uint8_t tag);
// MD5 of the nonce, a colon and the password.
Bytes digest(ByteView nonce, ByteView password);

}  // namespace softkey::bluetooth::obex
