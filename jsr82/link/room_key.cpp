#include "jsr82/link/room_key.h"

#include <sodium.h>

#include "base/text.h"
#include "jsr82/stack/setup.h"
#include "jsr82/stack/wire.h"

namespace softkey::bluetooth {
namespace {

void startSodium() {
    if (sodium_init() < 0) throw SetupError("libsodium could not start");
}

}  // namespace

Bytes randomBytes(size_t count) {
    startSodium();
    Bytes bytes(count);
    randombytes_buf(bytes.data(), count);
    return bytes;
}

std::string makeRoomCode() {
    // Crockford's alphabet, which has no letters that look like digits.
    constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    std::string code;
    for (const uint8_t byte : randomBytes(10)) code += kAlphabet[byte % kAlphabet.size()];
    return code.insert(5, "-");
}

Key roomKeyOf(std::string_view code) {
    constexpr std::string_view kSalt = "softkey room key";
    static_assert(kSalt.size() == crypto_pwhash_SALTBYTES);
    constexpr unsigned kPasses = 2;
    constexpr size_t kMemory = 16 << 20;

    std::string plain = asciiLower(code);
    std::erase_if(plain, [](char each) { return each == ' ' || each == '-'; });
    if (plain.empty()) throw SetupError("the --room code is empty");
    startSodium();
    Key key{};
    if (crypto_pwhash(key.data(), key.size(), plain.data(), plain.size(), bytesOf(kSalt).data(), kPasses, kMemory,
                      crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw SetupError("not enough memory to derive the room's key");
    }
    return key;
}

Key deriveKey(const Key& key, std::string_view label, ByteView data) {
    Bytes input = bytesOf(label);
    putBytes(input, data);
    Key derived{};
    crypto_generichash(derived.data(), derived.size(), input.data(), input.size(), key.data(), key.size());
    return derived;
}

bool sameSecret(ByteView first, ByteView second) {
    return first.size() == second.size() && sodium_memcmp(first.data(), second.data(), first.size()) == 0;
}

}  // namespace softkey::bluetooth
