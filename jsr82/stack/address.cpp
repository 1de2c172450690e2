#include "jsr82/stack/address.h"

#include <charconv>

namespace softkey::bluetooth {

std::string hexOf(uint64_t value, int digits) {
    std::string text;
    while (digits-- > 0) text += "0123456789ABCDEF"[value >> (4 * digits) & 15];
    return text;
}

std::string hexOf(ByteView bytes) {
    std::string text;
    for (const uint8_t byte : bytes) text += hexOf(byte, 2);
    return text;
}

std::optional<uint64_t> parseHex(std::string_view digits) {
    uint64_t value = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value, 16);
    if (error != std::errc() || stop != end || digits.size() > 16) return std::nullopt;
    return value;
}

std::string formatAddress(Address address) {
    return hexOf(address, 12);
}

std::optional<Address> parseAddress(std::string_view text) {
    return text.size() == 12 ? parseHex(text) : std::nullopt;
}

Uuid shortUuid(uint32_t value) {
    Uuid uuid{0, 0, 0, 0, 0x00, 0x00, 0x10, 0x00, 0x80, 0x00, 0x00, 0x80, 0x5F, 0x9B, 0x34, 0xFB};
    for (int i = 0; i < 4; ++i) uuid[i] = static_cast<uint8_t>(value >> (24 - 8 * i));
    return uuid;
}

std::optional<Uuid> parseUuid(std::string_view digits) {
    if (digits.empty() || digits.size() > 32) return std::nullopt;
    const std::string padded = std::string(32 - digits.size(), '0').append(digits);
    Uuid uuid{};
    for (size_t i = 0; i < uuid.size(); ++i) {
        const auto byte = parseHex(std::string_view(padded).substr(2 * i, 2));
        if (!byte) return std::nullopt;
        uuid[i] = static_cast<uint8_t>(*byte);
    }
    return uuid;
}

std::string formatUuid(const Uuid& uuid) {
    std::string text = hexOf(uuid);
    for (const size_t at : {20, 16, 12, 8}) text.insert(at, "-");
    return text;
}

}  // namespace softkey::bluetooth
