#include <bit>

#include "vm/cldc/natives.h"

namespace softkey::vm::cldc {
namespace {

SOFTKEY_JAVA_ERROR(UtfFormatError, "java/io/UTFDataFormatException");

int32_t bigEndianIntAt(ByteView bytes, int32_t offset) {
    uint32_t value = 0;
    for (const uint8_t byte : slice(bytes, offset, 4)) value = value << 8 | byte;
    return static_cast<int32_t>(value);
}

std::u16string decodeStreamUtf(Vm& vm, ByteView bytes) {
    chargeForCharacters(vm, 4 * bytes.size());
    std::u16string text;
    for (size_t at = 0; at < bytes.size();) {
        const auto malformed = [&] { return UtfFormatError("malformed input around byte " + std::to_string(at)); };
        const int length = std::countl_one(bytes[at]);
        if (length == 1 || length > 3) throw malformed();
        int unit = bytes[at++] & 0x7f >> length;
        for (int i = 1; i < length; ++i) {
            if (at == bytes.size() || bytes[at] >> 6 != 2) throw malformed();
            unit = unit << 6 | (bytes[at++] & 63);
        }
        text += static_cast<char16_t>(unit);
    }
    return text;
}

Bytes encodeStreamUtf(Vm& vm, std::u16string_view text) {
    chargeForCharacters(vm, 4 * text.size());
    Bytes bytes(2);
    for (const char16_t unit : text) {
        if (unit >= 0x800) {
            bytes.push_back(0xe0 | unit >> 12);
            bytes.push_back(0x80 | (unit >> 6 & 63));
        } else if (unit >= 0x80 || unit == 0) {
            bytes.push_back(0xc0 | unit >> 6);
        }
        bytes.push_back(unit >= 0x80 || unit == 0 ? 0x80 | (unit & 63) : unit);
    }
    const size_t length = bytes.size() - 2;
    if (length > 0xffff) throw UtfFormatError("encoded string too long: " + std::to_string(length) + " bytes");
    bytes[0] = length >> 8;
    bytes[1] = length;
    return bytes;
}

}  // namespace

void bindDataStreams(NativeTable& natives) {
    natives.in("java/io/DataInputStream").bind<bigEndianIntAt>("intAt").bind<decodeStreamUtf>("decodeUtf");
    natives.in("java/io/DataOutputStream").bind<encodeStreamUtf>("encodeUtf");
}

}  // namespace softkey::vm::cldc
