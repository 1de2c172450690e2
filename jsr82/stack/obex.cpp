#include "jsr82/stack/obex.h"

#include <md5.h>

namespace softkey::bluetooth::obex {
namespace {

// The top two bits of a header's id.
enum class Coding : uint8_t { Text, Bytes, OneByte, FourBytes };
constexpr size_t kPrefixSize = 3;

Coding codingOf(uint8_t id) {
    return static_cast<Coding>(id >> 6);
}

std::optional<size_t> fixedSize(Coding coding) {
    if (coding == Coding::OneByte) return 1;
    if (coding == Coding::FourBytes) return 4;
    return std::nullopt;
}

}  // namespace

Bytes encode(const Header& header) {
    const Coding coding = codingOf(header.id);
    Bytes out{header.id};
    // Empty text has no terminator: that is how SETPATH names the root.
    const size_t terminator = coding == Coding::Text && !header.value.empty() ? 2 : 0;
    if (const auto size = fixedSize(coding)) {
        if (header.value.size() != *size) throw Malformed("an OBEX header has a wrong size");
    } else {
        const size_t length = kPrefixSize + header.value.size() + terminator;
        if (length > kMaxPacket) throw Malformed("an OBEX header is longer than any packet");
        appendBigEndian(out, length, 2);
    }
    putBytes(out, header.value);
    appendBigEndian(out, 0, terminator);
    return out;
}

std::vector<Header> decodeHeaders(ByteView bytes) {
    std::vector<Header> headers;
    for (WireReader reader(bytes); !reader.atEnd();) {
        const auto id = static_cast<uint8_t>(reader.number(1));
        const auto size = fixedSize(codingOf(id));
        // A length below that of the prefix wraps round, and so is cut short too.
        ByteView value = reader.take(size ? *size : reader.number(2) - kPrefixSize);
        if (codingOf(id) == Coding::Text) {
            if (value.size() % 2 != 0) throw Malformed("an OBEX text header has an odd length");
            if (!value.empty() && WireReader(value.last(2)).number(2) == 0) value = value.first(value.size() - 2);
        }
        headers.push_back({id, copyOf(value)});
    }
    return headers;
}

std::optional<ByteView> findTag(ByteView triples, uint8_t tag) {
    for (WireReader reader(triples); !reader.atEnd();) {
        const uint64_t found = reader.number(1);
        const ByteView value = reader.take(reader.number(1));
        if (found == tag) return value;
    }
    return std::nullopt;
}

Bytes digest(ByteView nonce, ByteView password) {
    Bytes input = copyOf(nonce);
    input.push_back(':');
    putBytes(input, password);
    Bytes result(MD5_DIGEST_LENGTH);
    MD5_CTX context;
    MD5Init(&context);
    MD5Update(&context, input.data(), input.size());
    MD5Final(result.data(), &context);
    return result;
}

}  // namespace softkey::bluetooth::obex
