#include "midp/lcdui/picture_hash.h"

#include <array>
#include <bit>

namespace softkey::midp {

uint64_t chainHash(uint64_t earlier, uint64_t next) {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    return std::rotl((earlier ^ next) * kGoldenRatio, 29) + kGoldenRatio;
}

uint64_t hashPicture(const Bitmap& picture) {
    // Every frame is hashed, and separate lanes let the multiplications overlap.
    std::array<uint64_t, 4> lanes{1, 2, 3, 4};
    constexpr size_t kPixelsPerRound = 2 * lanes.size();
    std::span<const Pixel> rest = picture.pixels;
    for (; rest.size() >= kPixelsPerRound; rest = rest.subspan(kPixelsPerRound)) {
        const auto pair = [&](size_t lane) { return rest[2 * lane] | uint64_t{rest[2 * lane + 1]} << 32; };
        lanes = {chainHash(lanes[0], pair(0)), chainHash(lanes[1], pair(1)), chainHash(lanes[2], pair(2)),
                 chainHash(lanes[3], pair(3))};
    }
    uint64_t hash = chainHash(chainHash(0, picture.width), picture.height);
    for (const uint64_t lane : lanes) hash = chainHash(hash, lane);
    for (const Pixel pixel : rest) hash = chainHash(hash, pixel);
    return hash;
}

}  // namespace softkey::midp
