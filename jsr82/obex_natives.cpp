#include "jsr82/natives.h"
#include "jsr82/stack/obex.h"

namespace softkey::bluetooth {
namespace {

// Each header as its id followed by its value.
vm::Ref splitHeaders(vm::Vm& vm, ByteView packet, int offset) {
    if (packet.size() > obex::kMaxPacket) throw vm::IoError("An OBEX packet is too long");
    chargeForBytes(vm, packet.size());
    const ByteView encoded = vm::slice<vm::IoError>(packet, offset, std::ssize(packet) - offset);
    std::vector<Bytes> parts;
    for (const obex::Header& header : decodedOr<vm::IoError>([&] { return obex::decodeHeaders(encoded); })) {
        putBytes(parts.emplace_back(1, header.id), header.value);
    }
    return newByteArrays(vm, parts);
}

Bytes encodeHeader(vm::Vm& vm, uint8_t id, ByteView value) {
    chargeForBytes(vm, value.size());
    return decodedOr<vm::IoError>([&] { return obex::encode({id, copyOf(value)}); });
}

std::optional<Bytes> taggedValue(vm::Vm& vm, ByteView triples, uint8_t tag) {
    chargeForBytes(vm, triples.size());
    const auto value = decodedOr<vm::IoError>([&] { return obex::findTag(triples, tag); });
    return value ? std::optional(copyOf(*value)) : std::nullopt;
}

Bytes passwordDigest(vm::Vm& vm, ByteView nonce, ByteView password) {
    chargeForBytes(vm, 4 * (nonce.size() + password.size()));
    return obex::digest(nonce, password);
}

}  // namespace

void bindObex(vm::NativeTable& natives) {
    natives.in("softkey/obex/Packet").bind<&splitHeaders>("split").bind<&encodeHeader>("header");
    natives.in("softkey/obex/Authentication").bind<&taggedValue>("tagged").bind<&passwordDigest>("digest");
}

}  // namespace softkey::bluetooth
