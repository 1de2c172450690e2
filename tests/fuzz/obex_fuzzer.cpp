// The headers of an OBEX packet from a peer, and the authentication values inside them.

#include <cstdlib>

#include "jsr82/stack/obex.h"
#include "tests/fuzz/fuzz_target.h"

namespace softkey::fuzz {

using namespace bluetooth;

void tryInput(ByteView input) {
    try {
        for (const obex::Header& header : obex::decodeHeaders(input)) {
            if (obex::decodeHeaders(obex::encode(header)) != std::vector{header}) std::abort();
            if (header.id != 0x4D) continue;
            obex::digest(obex::findTag(header.value, 0).value_or(ByteView{}), input);
            obex::findTag(header.value, 2);
        }
    } catch (const Malformed&) {
    }
}

std::vector<Bytes> seeds() {
    const std::vector<obex::Header> headers{{0xCB, {0, 0, 0, 1}},
                                            {0x01, {0, 'A', 0, 'B'}},
                                            {0x97, {1}},
                                            {0x4D, {0, 2, 7, 7, 1, 1, 3, 2, 2, 0, 'R'}},
                                            {0x49, Bytes(40)}};
    Bytes packet;
    for (const obex::Header& header : headers) putBytes(packet, obex::encode(header));
    return {packet};
}

}  // namespace softkey::fuzz
