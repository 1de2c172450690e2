#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/byte_reader.h"

namespace softkey::bluetooth {

// Bytes from a peer that break their format.
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using WireReader = BigEndianReader<Malformed>;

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
