#include "base/hashes.h"

#include <fmt/core.h>
#include <sodium.h>

namespace softkey {

std::string sha256Hex(ByteView bytes) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, bytes.data(), bytes.size());
    char hex[2 * sizeof hash + 1];
    return sodium_bin2hex(hex, sizeof hex, hash, sizeof hash);
}

std::string formatHash(uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace softkey
